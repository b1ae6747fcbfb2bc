import * as electron from 'electron'
import type { Saved } from '#core/api/calls/call'
import type { exportCalls } from '#core/api/calls/exports'
import type { Table } from '#core/report/tables/table'
import { runFileTask, writeFileAtomically } from '#engine/index'
import type { Handlers, Services } from '../dispatch'

interface Content {
  html: string
  text: string
}

/** The clipboard before Electron 44, which has no ClipboardItem. */
interface OlderClipboard {
  write(content: Content): void
}

/** In one write, since a second would take the first one's place. */
async function copyToClipboard({ html, text }: Content): Promise<void> {
  const { clipboard, ClipboardItem } = electron
  if (!ClipboardItem) return (clipboard as unknown as OlderClipboard).write({ html, text })
  await clipboard.write([new ClipboardItem({ 'text/html': html, 'text/plain': text })])
}

export function exportHandlers({ engine, dialogs }: Services): Handlers<typeof exportCalls> {
  const saveOffice = (name: string, format: 'docx' | 'xlsx', tables: Table[]): Promise<Saved> =>
    dialogs.save(name, format, (path) => runFileTask('tables.saveOffice', { path, format, tables }))
  return {
    'export.text': ({ suggestedName, extension, text }) =>
      dialogs.save(suggestedName, extension, (path) => writeFileAtomically(path, text)),
    'export.office': async ({ suggestedName, extension, id, lens, choice }) => {
      const { chosenTables } = await import('#core/report/tables/chosen-tables')
      const tables = chosenTables(await engine.history.results(id, lens), choice)
      return saveOffice(suggestedName, extension, tables)
    },
    'export.officeTable': ({ suggestedName, extension, table }) =>
      saveOffice(suggestedName, extension, [table]),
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
