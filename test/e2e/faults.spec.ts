import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { randomFor } from '../../core/base/random'
import {
  ATTEMPTED,
  EVERY_FAULT,
  HURRY_CLOCK,
  quickStudy,
  sabotage,
  SABOTEUR,
} from '../support/faults'
import type { Faults } from '../support/faults'
import { buildFolder, expect, test, type App } from './app'
import { ballast, claimsCsv, datasetFigures, field, importPreset, presetTitle } from './fixtures'
import { expectAllGone, processesOf } from './processes'

async function startStudy(app: App, study: { name: string }) {
  await importPreset(app, study)
  await expect(presetTitle(app)).toHaveText(study.name)
  await app.run()
}

/** Replaces the workers with ones that suffer these faults. */
async function sabotageWorkers(app: App, faults: Faults) {
  const { env, attempts } = sabotage(app.folder, faults)
  const modules = [SABOTEUR, join(buildFolder, 'main', 'desktop-worker.cjs')]
  const entry = app.write('worker.cjs', `${JSON.stringify(modules)}.map(require)`)
  const workers = async () =>
    (await processesOf(app)).filter(({ name }) => name === 'Ballast worker')
  await app.call('preferences.set', { workers: 1, theme: 'system' })
  await expect.poll(workers).toHaveLength(1)
  await app.electron.evaluate(
    ({ utilityProcess }, { entry, env }) => {
      const { fork } = utilityProcess
      const execArgv = ['--js-flags=--max-old-space-size=96']
      utilityProcess.fork = (_, args, options) =>
        fork(entry, args, { ...options, execArgv, env: { ...process.env, ...env } })
    },
    { entry, env },
  )
  for (const { pid } of await workers()) process.kill(pid, 'SIGKILL')
  await expect.poll(workers).toEqual([])
  return attempts
}

test('workers that crash, hang or fill their memory fail only their own jobs', async ({ app }) => {
  const attempts = await sabotageWorkers(app, EVERY_FAULT)
  await app.call('preferences.set', { workers: 3, theme: 'system' })
  await app.electron.evaluate((_, script) => (0, eval)(script), HURRY_CLOCK)
  await startStudy(app, quickStudy(8))
  await expect(app.page.getByText('3 of 8 jobs failed')).toBeVisible({ timeout: 120_000 })
  await app.tab('Table')
  const table = app.page.getByRole('tabpanel', { name: 'Table' })
  for (const cause of [
    'hung: no answer and no processor time for 60 s',
    'killed, perhaps by the system for lack of memory',
    'aborted, most likely out of memory',
  ]) {
    await expect(table).toContainText(`stopped twice on this task (${cause}). (1 of 8 folds)`)
  }
  expect(
    attempts()
      .map(({ fold }) => fold)
      .sort(),
  ).toEqual(ATTEMPTED)
  await expectAllGone(attempts().filter(({ fold }) => fold === 1))

  await app.button('Try again').click()
  await expect.poll(() => app.call('experiments.list')).toMatchObject([{ status: 'done' }])
  await app.menu('show-settings')
  await field(app, 'Time limit for one job').selectOption({ label: '1 hour' })
  await expect.poll(() => app.call('preferences.get')).toMatchObject({ timeLimit: 3600 })
})

test('Cancel cuts off an endless job, quitting asks, and a kill leaves no process', async ({
  app,
}) => {
  const attempts = await sabotageWorkers(app, { 3: 'spin' })
  const staysAwake = () =>
    app.electron.evaluate(({ powerSaveBlocker }) =>
      [0, 1, 2].some((id) => powerSaveBlocker.isStarted(id)),
    )
  await startStudy(app, quickStudy(3))
  await expect.poll(attempts).toHaveLength(1)
  expect(await staysAwake()).toBe(true)
  await app.button('Cancel').click()
  await expect(app.page.getByText('stopped after 2 of 3 jobs')).toBeVisible()
  await expectAllGone(attempts())
  expect(await app.call('experiments.list')).toMatchObject([{ jobs: { done: 2, failed: 0 } }])
  expect(await staysAwake()).toBe(false)
  expect(await app.call('experiments.interrupted')).toEqual([])

  await app.button('Resume').click()
  await expect.poll(attempts).toHaveLength(2)
  const asked = await app.electron.evaluate(
    ({ app, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async (...args: any[]) => {
          resolve(args.at(-1).message)
          return { response: args.at(-1).cancelId, checkboxChecked: false }
        }
        app.quit()
      }),
  )
  expect(asked).toBe('An experiment is still running.')
  expect(await app.call('experiments.progress')).toMatchObject([
    { state: 'running', jobs: { reused: 2, computed: 0 } },
  ])

  const processes = await processesOf(app)
  expect(processes.map(({ pid }) => pid)).toContain(attempts()[1].pid)
  // On Windows, Playwright's own child is a shell around the app.
  process.kill(await app.electron.evaluate(() => process.pid), 'SIGKILL')
  await expectAllGone(processes)
  await app.start()
  await expect(app.page.getByText('was interrupted after 2 of 3 jobs')).toBeVisible()
  await app.button('Dismiss').click()
  await expect.poll(() => app.call('experiments.interrupted')).toEqual([])
})

test('SIGTERM ends an endless job unasked, and the run is offered again', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Windows has no signals to send.')
  const attempts = await sabotageWorkers(app, { 3: 'spin' })
  await startStudy(app, quickStudy(3))
  await expect.poll(attempts).toHaveLength(1)
  const processes = [...attempts(), ...(await processesOf(app))]
  app.electron.process().kill('SIGTERM')
  await expectAllGone(processes)
  await app.start()
  await expect(app.page.getByText('was interrupted after 2 of 3 jobs')).toBeVisible()
})

// test/cli/kills.test.ts kills the command 46 times, which makes 50.
test('an app that is killed 4 times offers to resume, and loses nothing', async ({ app }) => {
  const study = {
    ...quickStudy(10),
    validation: { folds: 10, repeats: 6 },
    methods: [{ learner: { id: 'random-forest' } }],
  }
  const random = randomFor('kills of the app')
  const shownFile = join(app.folder, 'shown')
  await app.call('preferences.set', { workers: 1, theme: 'system' })
  for (let kill = 0; kill < 4; kill++) {
    const processes = await processesOf(app)
    // It keeps the last count that the window is sent, and dies some time after the first.
    await app.electron.evaluate(
      ({ BrowserWindow }, { delay, shownFile }) => {
        const { webContents } = BrowserWindow.getAllWindows()[0]
        const send = webContents.send.bind(webContents)
        webContents.send = (channel, payload) => {
          send(channel, payload)
          if (!payload.jobs?.computed) return
          const shown = String(payload.jobs.computed + payload.jobs.reused)
          process.getBuiltinModule('node:fs').writeFileSync(shownFile, shown)
          setTimeout(() => process.kill(process.pid, 'SIGKILL'), delay)
        }
      },
      { delay: random.below(120), shownFile },
    )
    const exited = once(app.electron.process(), 'exit')
    const starting = kill === 0 ? startStudy(app, study) : app.button('Resume run').click()
    // The app may die before the click is confirmed.
    await Promise.all([exited, starting.catch(() => undefined)])
    await expectAllGone(processes)
    await app.start()
    const [{ jobs }] = await app.call('experiments.interrupted')
    expect(jobs.done).toBeGreaterThanOrEqual(Number(readFileSync(shownFile, 'utf8')))
  }
  await app.button('Resume run').click()
  await expect(app.page.getByRole('heading', { level: 1, name: 'Results' })).toBeVisible()
  const unbroken = join(app.folder, 'unbroken.db')
  ballast('--db', unbroken, 'run', app.write('study.json', JSON.stringify(study)))
  await app.waitForRuns()
  const scores = (database: string) => ballast('--db', database, 'export', '1', 'scores')
  expect(scores(app.databasePath) === scores(unbroken)).toBe(true)
})

test('a second launch hands its files to the open window', async ({ app }) => {
  app.write('claims.csv', claimsCsv())
  const { executablePath, args, env } = app.command(['--db', 'ballast.db', 'claims.csv'])
  const second = spawn(executablePath, args, { env, cwd: app.folder, stdio: 'ignore' })
  try {
    await expect.poll(() => second.exitCode).toBe(0)
  } finally {
    second.kill()
  }
  await expect(datasetFigures(app, 'claims').first()).toHaveText('60')
})
