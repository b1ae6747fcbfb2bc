// Windows' own Node, under Wine.
import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { strToU8, zipSync } from 'fflate'
import { fromCondaForge, installedScript, newHome, run } from './machine'
import { expectSameStudy, writeStudy } from './study'
import { ballastOnWindows, onWindows, stopWine, windowsNode, windowsPath, wineEnv } from './wine'

const RUN = ['run', 'study.json', '--data', 'set-1.csv']
const ROAMING = 'roaming/Ballast'
const LOCAL = 'local/BallastData'

test.afterAll(stopWine)

async function windowsWithStudy(...flags: string[]) {
  const home = newHome()
  const ballast = ballastOnWindows(home)
  writeStudy(home)
  expect(await ballast(...RUN, ...flags)).toMatchObject({ status: 0 })
  const list = (folder: string) => fs.readdirSync(join(home, folder)).sort()
  return { home, ballast, list }
}

test('the study gives the same bytes', async () => {
  const home = newHome()
  console.log(`Windows' Node is ${(await onWindows(home, ['--version'])).stdout.trim()}`)
  await expectSameStudy(home, ballastOnWindows(home))
  expect(fs.readdirSync(join(home, LOCAL))).toEqual(['ballast.db'])
})

test('a reserved name is refused, and NUL discards', async () => {
  const { ballast, list } = await windowsWithStudy()
  expect(await ballast('export', '1', 'table', '--out', 'aux.tex')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Windows keeps that name'),
  })
  expect(await ballast('export', '1', 'table', '--out', 'NUL')).toMatchObject({
    status: 0,
    stdout: '',
  })
  expect(list('.').join()).not.toMatch(/aux|NUL/)
})

test('the roaming database is moved once, whole, and not while it is open', async () => {
  const from = `${ROAMING}/ballast.db`
  const { home, ballast, list } = await windowsWithStudy('--db', from)
  const { stdout: scores } = await ballast('export', '1', 'scores', '--db', from)
  fs.writeFileSync(join(home, `${from}.version-5.backup`), 'backup')

  // An earlier Ballast has it open while a new one starts. It then dies, with a change in the log.
  const holder = `const { DatabaseSync } = require('node:sqlite')
    const database = new DatabaseSync('${from}')
    database.exec("CREATE TABLE in_the_log (x)")
    const args = [process.argv[2], 'list']
    require('node:child_process').spawnSync(process.execPath, args, { stdio: 'inherit' })
    process.kill(process.pid, 'SIGKILL')`
  fs.writeFileSync(join(home, 'holder.cjs'), holder)
  const held = await onWindows(home, ['holder.cjs', windowsPath(installedScript('ballast.mjs'))])
  expect(held.stderr).toMatch(/error: .*ballast\.db: it is open in another program/)
  expect(list(LOCAL)).toEqual([])
  expect(fs.readFileSync(join(home, from), 'latin1')).not.toContain('in_the_log')

  expect(await ballast('export', '1', 'scores')).toEqual({
    status: 0,
    stdout: scores,
    stderr: expect.stringMatching(/^note: The database was moved/),
  })
  expect(list(ROAMING)).toEqual([])
  expect(list(LOCAL)).toEqual(['ballast.db', 'ballast.db.version-5.backup'])
  expect(fs.readFileSync(join(home, LOCAL, 'ballast.db'), 'latin1')).toContain('in_the_log')
  expect(await ballast('list')).toMatchObject({ status: 0, stderr: '' })
})

test("Electron's archive is unpacked by the system's tar", async () => {
  // Wine has no tar.exe. That of Windows is this program.
  const libarchive = join(fromCondaForge('libarchive', 'win-64'), 'Library', 'bin')
  const system = join(wineEnv().WINEPREFIX, 'drive_c', 'windows', 'system32')
  fs.copyFileSync(join(libarchive, 'bsdtar.exe'), join(system, 'tar.exe'))
  const home = newHome()
  fs.writeFileSync(join(home, 'a.zip'), zipSync({ 'locales/en.pak': strToU8('words') }))
  const script = `import { unzip } from 'file:///Z:${installedScript('lib/unzip.mjs')}'
    await unzip(process.cwd() + '\\\\a.zip', process.cwd() + '\\\\new folder')`
  fs.writeFileSync(join(home, 'unzip.mjs'), script)
  const env = { WINEPATH: windowsPath(libarchive) }
  expect(await onWindows(home, ['unzip.mjs'], env)).toMatchObject({ status: 0, stderr: '' })
  expect(fs.readFileSync(join(home, 'new folder/locales/en.pak'), 'utf8')).toBe('words')
})

/** Makes a newer Node stand in for electron.exe, which writes bytes to the console as to a file. */
const LIKE_ELECTRON = `if (process.env.ELECTRON_RUN_AS_NODE)
  process.stdout.write = (text) => require('node:fs').writeSync(1, text) > 0`

test('on Node 20, γ and ± reach the console', async () => {
  const home = newHome()
  writeStudy(home)
  fs.copyFileSync(windowsNode(), join(home, 'electron.exe'))
  fs.writeFileSync(join(home, 'like-electron.cjs'), LIKE_ELECTRON)
  const command = [windowsNode('nodejs=20'), installedScript('ballast.mjs'), ...RUN]
  const env = {
    ...wineEnv(),
    ELECTRON_OVERRIDE_DIST_PATH: windowsPath(home),
    NODE_OPTIONS: '--require ./like-electron.cjs',
  }
  const line = `stty cols 200 rows 50; wine ${command.join(' ')} --db study.db`
  const { status, stdout } = await run(['script', '-qec', line, '/dev/null'], home, env)
  expect(status, stdout).toBe(0)
  expect(stdout).toMatch(/Focal-γ[^]*±/)
})
