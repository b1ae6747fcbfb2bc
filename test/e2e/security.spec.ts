import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { buildFolder, expect, test } from './app'
import { claimsCsv, presetTitle } from './fixtures'
import { startLoopbackServer } from './loopback'

test('the page is sandboxed, and has no code or network but its own', async ({ app }) => {
  const settings = await app.electron.evaluate(({ BrowserWindow }) =>
    (BrowserWindow.getAllWindows()[0].webContents as any).getLastWebPreferences(),
  )
  expect(settings).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  const reach = await app.page.evaluate(() => ({
    node: ['require', 'process', 'Buffer'].filter((name) => name in window),
    bridge: Object.keys((window as any).ballast).sort(),
  }))
  expect(reach).toEqual({ node: [], bridge: ['call', 'listen', 'openDropped'] })

  const { url, requests, stop } = await startLoopbackServer()

  const violations = await app.page.evaluateHandle((url) => {
    const seen: string[] = []
    document.addEventListener('securitypolicyviolation', (event) => {
      seen.push(`${event.effectiveDirective} ${event.blockedURI}`)
    })
    document.head.append(Object.assign(document.createElement('script'), { text: 'ran = 1' }))
    // From a timer, since what the debugger itself evaluates is exempt.
    setTimeout(() => setTimeout('ran = 2'))
    fetch(url).catch(() => undefined)
    return seen
  }, url)
  await expect
    .poll(async () => (await violations.jsonValue()).sort())
    .toEqual([`connect-src ${url}`, 'script-src eval', 'script-src-elem inline'])
  expect(await app.page.evaluate(() => 'ran' in window)).toBe(false)
  expect(await app.page.evaluate(() => Notification.requestPermission())).toBe('denied')
  expect(await app.page.evaluate((url) => window.open(url), url)).toBeNull()

  const prevented = await app.electron.evaluateHandle(({ BrowserWindow }) => {
    const seen: boolean[] = []
    const { webContents } = BrowserWindow.getAllWindows()[0]
    webContents.on('will-frame-navigate', (event) => seen.push(event.defaultPrevented))
    return seen
  })
  await app.page.evaluate((url) => location.assign(url), url)
  await expect.poll(() => prevented.jsonValue()).toEqual([true])
  expect(requests()).toBe(0)
  stop()

  const complaints = app.errors.splice(0)
  expect(complaints.filter((text) => !/Content Security Policy/.test(text))).toEqual([])
})

test('calls that are not valid, or not from the page, are refused', async ({ app }) => {
  const path = app.write('claims.csv', claimsCsv())
  await expect(app.call('datasets.remove', { id: '1 OR 1' })).rejects.toThrow('not valid')
  await expect(app.call('datasets.pick', { kind: 'files', path })).rejects.toThrow('not valid')
  await expect(app.call('constructor')).rejects.toThrow('no call named')
  await expect(app.call('datasets.openDropped', { paths: [path] })).rejects.toThrow('may not name')

  const madeUp = await app.page.evaluate(
    (path) => (window as any).ballast.openDropped([new File(['1,a'], path)]),
    path,
  )
  expect(madeUp.value.opened).toEqual([])
  expect(await app.call('datasets.list')).toEqual([])

  const stranger = await app.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } })
      await other.loadURL('about:blank')
      const answer = await other.webContents.executeJavaScript('ballast.call("presets.list")')
      other.destroy()
      return answer
    },
    join(buildFolder, 'preload', 'index.cjs'),
  )
  expect(stranger).toMatchObject({
    ok: false,
    problem: { message: expect.stringContaining('own page') },
  })
})

test("a preset opens files outside its folder only with the user's consent", async ({ app }) => {
  mkdirSync(join(app.folder, 'sent'))
  app.write('private.csv', claimsCsv())
  app.write('sent/beside.csv', claimsCsv('sum'))
  const methods = [{ learner: { id: 'knn' } }]
  const preset = { name: 'Sent', datasets: ['beside.csv', '../private.csv'], methods }
  await app.go('Experiments')
  await app.willOpen(app.write('sent/preset.json', JSON.stringify(preset)))
  const opened = async () => (await app.call('datasets.list')).map(({ name }: any) => name)

  await app.willAnswer('Leave them out')
  await app.button('Import preset…').click()
  await expect(presetTitle(app)).toHaveText('Sent')
  await expect.poll(opened).toEqual(['beside'])

  await app.willAnswer('Open them')
  await app.button('Import preset…').click()
  await expect.poll(opened).toEqual(['beside', 'private'])
})
