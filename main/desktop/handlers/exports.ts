import * as electron from 'electron'
import type { exportCalls } from '#core/api/calls/exports'
import { runFileTask, writeFileAtomically } from '#engine/index'
import type { Handlers, Services } from '../dispatch'

interface Content {
  html: string
  text: string
}

/** The clipboard before Electron 44, which has no ClipboardItem. */
interface OlderClipboard {
  write(content: Content | { image: electron.NativeImage }): void
}

/** In one write, since a second would take the first one's place. */
async function copyToClipboard({ html, text }: Content): Promise<void> {
  const { clipboard, ClipboardItem } = electron
  if (!ClipboardItem) return (clipboard as unknown as OlderClipboard).write({ html, text })
  await clipboard.write([new ClipboardItem({ 'text/html': html, 'text/plain': text })])
}

async function copyPicture(png: Uint8Array): Promise<void> {
  const { clipboard, ClipboardItem, nativeImage } = electron
  const bytes = Buffer.from(png)
  if (!ClipboardItem) {
    const image = nativeImage.createFromBuffer(bytes)
    return (clipboard as unknown as OlderClipboard).write({ image })
  }
  await clipboard.write([new ClipboardItem({ 'image/png': new Blob([bytes]) })])
}

export function exportHandlers({ engine, dialogs }: Services): Handlers<typeof exportCalls> {
  return {
    'export.text': ({ suggestedName, extension, text }) =>
      dialogs.save(suggestedName, extension, (path) => writeFileAtomically(path, text)),
    'export.office': ({ suggestedName, extension: format, tables }) =>
      dialogs.save(suggestedName, format, (path) =>
        runFileTask('tables.saveOffice', { path, format, tables }),
      ),
    'clipboard.write': copyToClipboard,

    // The preview is the very file that saving would write.
    'figures.preview': async (request) => {
      const { bytes, notes } = await engine.run(
        'figures.render',
        { ...request, format: 'svg' },
        'the figure',
      )
      return { image: `data:image/svg+xml;base64,${Buffer.from(bytes).toString('base64')}`, notes }
    },
    'figures.copy': async (request) => {
      const png = await engine.run('figures.render', { ...request, format: 'png' }, 'the figure')
      await copyPicture(png.bytes)
    },
    'figures.save': async (request) => {
      let notes: string[] = []
      const saved = await dialogs.save(request.figure.name, request.format, async (path) => {
        notes = await engine.run('figures.save', { ...request, path }, 'the figure')
      })
      return saved && { ...saved, notes }
    },
    'paper.export': (request) =>
      dialogs.pick('paper', (folder) => engine.run('paper.write', { ...request, folder })),
  }
}
