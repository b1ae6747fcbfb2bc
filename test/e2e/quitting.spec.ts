// The app ends when it is told to: at any moment of its start, and whatever box is open.
import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from './app'
import { descendantsOf, expectAllGone, expectExit, whileRunning } from './processes'

test.skip(process.platform === 'win32', 'Windows has no signals to send.')

const onWindow = (script: string) => `app.once('browser-window-created', (_, window) => ${script})`
const onPage = (event: string, script: string) =>
  onWindow(`window.webContents.once('${event}', () => setImmediate(() => ${script}))`)

const EARLY_ENDS = {
  'its window is closed as the page starts to load': onPage('did-start-loading', 'window.close()'),
  'it is quit while the page loads': onPage('did-navigate', 'app.quit()'),
  'it gets SIGTERM as the window is made': onWindow('process.kill(process.pid)'),
}

for (const [moment, script] of Object.entries(EARLY_ENDS)) {
  test(`the app ends quietly if ${moment}`, async ({ unstarted: app }) => {
    app.runFirst(`const { app } = require('electron'); ${script}`)
    await whileRunning(app.command(['--db', app.databasePath]), async (started) => {
      await expectExit(started, 0)
      expect(started.said()).not.toContain('cannot start')
    })
  })
}

test('an app that is quit before it is ready opens no database', async ({ unstarted: app }) => {
  app.runFirst(`const { app } = require('electron'); app.once('ready', () => app.quit())`)
  await whileRunning(app.command(['--db', app.databasePath]), (started) => expectExit(started, 0))
  expect(existsSync(app.databasePath)).toBe(false)
})

test('a database that cannot be opened is named, and left alone', async ({ unstarted: app }) => {
  const text = 'These are my notes, and not a database.\n'.repeat(40)
  const notes = app.write('notes.txt', text)
  // The real box opens. This speaks only if the main process goes on meanwhile.
  app.runFirst(`const { dialog } = require('electron'), { showMessageBox } = dialog
    dialog.showMessageBox = (box) => {
      setImmediate(() => console.error('The box says:', box.detail))
      return showMessageBox(box)
    }`)
  await whileRunning(app.command(['--db', notes]), async (started) => {
    await expect.poll(started.said).toContain(`The box says: Cannot open the database ${notes}`)
    started.child.kill('SIGTERM')
    await expectExit(started, 2)
  })
  expect(readFileSync(notes, 'utf8')).toBe(text)
})

test('a question before quitting holds up neither the page nor SIGTERM', async ({ unstarted }) => {
  const app = unstarted
  await app.start()
  await app.call('app.setUnsaved', { unsaved: true })
  const child = app.electron.process()
  const processes = [{ pid: child.pid! }, ...descendantsOf(child)]
  try {
    // The real box opens, and nobody answers it.
    await app.electron.evaluate(({ app }) => void setImmediate(() => app.quit()))
    const answers = () => app.call('presets.list').then(({ length }) => length > 0)
    await expect.poll(answers).toBe(true)
  } finally {
    child.kill('SIGTERM')
    await expectAllGone(processes)
  }
  await expect.poll(() => child.exitCode).toBe(0)
})

for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
  test(`no process of the app outlives ${signal} to \`ballast\``, async ({ unstarted: app }) => {
    test.skip(process.platform !== 'linux', 'Elsewhere it would use your own settings.')
    const env = { ...app.command([]).env, XDG_CONFIG_HOME: app.folder }
    const args = [resolve('scripts', 'ballast.mjs'), '--db', app.databasePath]
    await whileRunning({ executablePath: process.execPath, args, env }, async (started) => {
      const commands = () => descendantsOf(started.child).map(({ command }) => command)
      await expect.poll(() => commands().join('\n')).toContain('node.mojom.NodeService')
      const processes = descendantsOf(started.child)
      started.child.kill(signal)
      await expectAllGone(processes)
    })
    // It closed the database, and was not merely killed.
    expect([app.databasePath, `${app.databasePath}-wal`].map(existsSync)).toEqual([true, false])
  })
}
