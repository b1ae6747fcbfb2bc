import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { buildFolder, expect, test, type App } from './app'
import { claimsCsv } from './fixtures'
import { startLoopbackServer } from './loopback'

const TAPPED = ['browser tapped', 'utility tapped']

/** Taps the app from its next start on. Returns a way to read the distinct lines of the record. */
function wiretap(app: App) {
  const record = app.write('wiretap.log', '')
  const tap = resolve('test/support/wiretap.cjs')
  app.runFirst(`process.env.WIRETAP = ${JSON.stringify(record)}; require(${JSON.stringify(tap)})`)
  return () => [...new Set(readFileSync(record, 'utf8').trim().split('\n'))].sort()
}

test('a whole study and its paper make no network request', async ({ unstarted: app }) => {
  const heard = wiretap(app)
  const log = join(app.folder, 'net-log.json')
  await app.start([`--log-net-log=${log}`])
  await app.openFiles(app.write('claims.csv', claimsCsv()))
  const datasets = [(await app.call('datasets.list'))[0].id]
  const methods = [{ learner: { id: 'boosted-trees', rounds: 5 } }, { learner: { id: 'knn' } }]
  await app.call('experiments.start', {
    preset: { name: 'Trial', methods },
    datasets,
  })
  await app.waitForRuns()
  await app.go('Results')
  await app.button('Export a paper').click()
  await app.willOpen(join(app.folder, 'paper'))
  await app.button('Choose a folder…').click()
  const status = app.page.getByRole('dialog').getByRole('status')
  await expect(status).toContainText('main.docx', { timeout: 60_000 })
  // Chromium finishes its log as it quits.
  await app.quit()

  expect(heard()).toEqual(TAPPED)
  const { constants, events } = JSON.parse(readFileSync(log, 'utf8'))
  expect(constants.logSourceType).toHaveProperty('URL_REQUEST')
  expect(events.flatMap(({ params }: any) => params?.url ?? params?.address ?? [])).toEqual([])
})

test('the wiretap hears each way to the network, in each process', async ({ unstarted: app }) => {
  const server = await startLoopbackServer()
  const heard = wiretap(app)
  await app.start()
  const url = JSON.stringify(server.url)
  const ways = [
    [`fetch(${url})`, 'TCPWRAP'],
    [`process.getBuiltinModule('http').get(${url})`, 'TCPWRAP'],
    [`require('electron').net.fetch(${url}).catch(() => {})`, 'net.fetch'],
    [`require('electron').net.request(${url}).on('error', () => {}).end()`, 'net.request'],
  ]
  for (const [index, [script, sign]] of ways.entries()) {
    app.write('wiretap.log', '')
    await app.electron.evaluate(
      ({ utilityProcess }, probe) => {
        process.getBuiltinModule('module').createRequire(probe)(probe)
        utilityProcess.fork(probe)
      },
      app.write(`probe-${index}.cjs`, script),
    )
    await expect.poll(heard).toEqual(expect.arrayContaining([`browser ${sign}`, `utility ${sign}`]))
    // Node's requests do arrive. Waiting for them keeps one way from being heard as the next.
    if (sign === 'TCPWRAP') await expect.poll(server.requests).toBe(2 * (index + 1))
  }
  await app.quit()
  server.stop()
})

test('code that no test runs has no network module either', () => {
  const folder = join(buildFolder, 'main')
  const loading = /(?:require|import|getBuiltinModule)\(.(?:node:)?([\w/-]+).\)/g
  const loaded = readdirSync(folder)
    .filter((name) => name.endsWith('.cjs'))
    .flatMap((name) => [...readFileSync(join(folder, name), 'utf8').matchAll(loading)])
    .map(([, name]) => name)
  expect(loaded).toContain('fs')
  // Node reads a pipe through `net`, and lint allows that for the launcher's pipe alone.
  expect(loaded.filter((name) => /^(https?|http2|net|tls|dgram|dns)\b/.test(name))).toEqual(['net'])
})
