// Builds the Linux packages, unpacks them, and uses the app in each.
import fs from 'node:fs'
import { join } from 'node:path'
import { chromium, expect, test, type Page } from '@playwright/test'
import { isRoot } from '../../scripts/lib/processes.mjs'
import { root } from '../../scripts/lib/project.mjs'
import { requireRuntime } from '../../scripts/lib/runtime.mjs'
import { newHome } from './home'

const home = newHome()
const { path } = home

function built(ending: string) {
  const name = fs.readdirSync(join(root, 'dist')).find((file) => file.endsWith(ending))!
  return join(root, 'dist', name)
}

/** Electron keeps its fuses after this mark, a version byte and a length: '1' is on. */
function fusesOf(program: string) {
  const mark = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX'
  const bytes = fs.readFileSync(program)
  const [runAsNode, , nodeOptions, inspect, integrity, onlyAsar, , filePrivileges] = bytes
    .subarray(bytes.indexOf(mark) + mark.length + 2)
    .toString('latin1', 0, 8)
  return { runAsNode, nodeOptions, inspect, integrity, onlyAsar, filePrivileges }
}

/** Playwright's own way into Electron is fused off, so this joins the page as a browser's. */
async function inApp(tree: string, args: string[], use: (page: Page) => Promise<void>) {
  const switches = ['--remote-debugging-port=0', ...(isRoot ? ['--no-sandbox'] : [])]
  // If its fuse were on, this would start Node and no window.
  const env = { ELECTRON_RUN_AS_NODE: '1', BALLAST_DB: path(`${test.info().testId}.db`) }
  const app = home.start(path(tree, 'bin', 'ballast-desktop'), [...switches, ...args], env)
  try {
    await expect.poll(app.log).toMatch(/ws:\S+\s/)
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(app.log())![0])).contexts()
    await use(context.pages()[0] ?? (await context.waitForEvent('page')))
  } finally {
    await app.stop()
  }
}

// After a failure Playwright would build the packages again.
test.describe.configure({ mode: 'serial' })

test.beforeAll(async () => {
  await home.npm(['run', 'package', '--', '--fast'], root)
  await home.run('dpkg-deb', ['--extract', built('.deb'), 'deb'])
  fs.mkdirSync(path('tar'))
  await home.run('tar', ['-xf', built('.tar.gz'), '-C', 'tar', '--strip-components=1'])
})

for (const tree of ['deb/usr', 'tar']) {
  test(`${tree}: the app opens a file and runs a study on it`, async () => {
    await inApp(tree, [home.writeClaims()], async (page) => {
      const button = (name: string) => page.getByRole('button', { name, exact: true }).first()
      await expect(page.getByRole('table', { name: 'Data sets' })).toContainText('claims')
      await button('Experiments').click()
      await button('focal-study').click()
      await button('Run').click()
      const experiments = () =>
        page.evaluate(() => (window as any).ballast.call('experiments.list'))
      await expect.poll(experiments).toMatchObject({ value: [{ status: 'done' }] })
      await expect(page.getByRole('main')).toContainText('1.000')
      await page.screenshot({ path: test.info().outputPath('results.png') })
    })
  })

  test(`${tree}: it has its fuses, icon and licences`, () => {
    expect(fusesOf(path(tree, 'lib', 'ballast', 'ballast-desktop'))).toEqual({
      ...{ runAsNode: '0', nodeOptions: '0', inspect: '0', filePrivileges: '0' },
      ...{ integrity: '1', onlyAsar: '1' },
    })
    const read = (name: string) => fs.readFileSync(path(tree, name), 'latin1')
    expect(read('share/icons/hicolor/256x256/apps/ballast.png').slice(1, 4)).toBe('PNG')
    expect(read('share/doc/ballast/copyright')).toMatch(/The Ballast authors[^]*Wildlife Strike/)
    expect(read('lib/ballast/LICENSE.electron.txt')).toContain('Electron')
    expect(fs.existsSync(path(tree, 'lib/ballast/LICENSES.chromium.html'))).toBe(true)
  })
}

test('the .deb states its oldest glibc', async () => {
  const { stdout } = await home.run('dpkg-deb', ['--field', built('.deb'), 'Depends'])
  expect(stdout).toContain('libc6 (>= 2.34)')
})

for (const [system, programs, message] of [
  ['an old glibc', { getconf: 'echo glibc 2.31' }, /has 2\.31.*\n {2}npm install/],
  [
    'no user namespaces',
    { id: 'echo 1000', unshare: 'exit 1' },
    /sudo chmod 4755 '.*chrome-sandbox'/,
  ],
] as const) {
  test(`the .tar.gz says what to do on a system with ${system}`, async () => {
    fs.mkdirSync(path(system))
    for (const [name, script] of Object.entries(programs)) {
      fs.writeFileSync(path(system, name), `#!/bin/sh\n${script}`, { mode: 0o755 })
    }
    const env = { PATH: `${path(system)}:${process.env.PATH}` }
    await expect(home.run(path('tar', 'bin', 'ballast-desktop'), [], env)).rejects.toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    })
  })
}

test("the checkout's Electron keeps its fuses", () => {
  expect(fusesOf(requireRuntime().executable)).toMatchObject({ runAsNode: '1', inspect: '1' })
})

test('the desktop learns the file types, and is given no default', async () => {
  const share = path('deb', 'usr', 'share')
  await home.run('update-mime-database', [join(share, 'mime')])
  const read = (name: string) => fs.readFileSync(join(share, name), 'latin1')
  const globs = read('mime/globs2')
  expect(globs).toContain('application/x-ballast-model:*.ballast-model\n')
  expect(globs).toContain('application/x-ballast-experiment:*.ballast\n')
  expect(globs).not.toMatch(/\*\.(csv|dat)/)
  expect(read('mime/magic')).toContain('text/x-keel')
  expect(read('applications/ballast-desktop.desktop')).toMatch(/^MimeType=.*;text\/csv;/m)
  expect(fs.readdirSync(join(share, 'applications'))).toEqual(['ballast-desktop.desktop'])
})
