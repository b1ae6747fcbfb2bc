// Real faults of the disk, and a second process on the database.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, it, onTestFinished } from 'vitest'
import { mixedRows, toCsv } from '../support/made-up-data'
import { smallPreset, testEngine } from '../unit/main/engine/test-engine'
import { command, workspace } from './ballast'

const has = (program: string) => spawnSync(program, ['--version']).status === 0

/** A workspace with one finished experiment, and a way to run `ballast` under another program. */
function withExperiment() {
  const space = workspace()
  space.write('mixed.csv', toCsv(mixedRows(3000, 1)))
  space.write('small.json', smallPreset)
  space.text('run', 'small.json', '--data', 'mixed.csv', '--workers', '1')
  const under = (wrapper: string[], args: string[], stdout: number | 'pipe' = 'pipe') => {
    const [program, ...rest] = [...wrapper, ...command, ...args]
    const { folder: cwd, env } = space
    return spawnSync(program, rest, {
      cwd,
      env,
      encoding: 'utf8',
      stdio: ['ignore', stdout, 'pipe'],
    })
  }
  return { ...space, under }
}

function filesIn(folder: string) {
  return fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .map((path) => [path, fs.statSync(path).isFile() && fs.readFileSync(path, 'base64')])
}

describe('a full disk', () => {
  const limit = (bytes: number) => ['prlimit', `--fsize=${bytes}`]
  const NO_LIMIT = 'there is no prlimit here to limit the size of files'

  it('leaves each earlier export as it was', ({ skip }) => {
    skip(!has('prlimit'), NO_LIMIT)
    const { under, text, write, path } = withExperiment()
    text('export', '1', 'paper', '--out', 'out/paper')
    for (const name of ['scores.csv', 'one.ballast', 'one.model']) write(`out/${name}`, 'good')
    write('forest.json', { methods: [{ learner: { id: 'random-forest' } }] })
    const before = filesIn(path('out'))
    // SQLite needs 32 kB for the index of its log.
    for (const args of [
      ['export', '1', 'scores', '--out', 'out/scores.csv'],
      ['export', '1', 'experiment', '--out', 'out/one.ballast'],
      ['export', '1', 'paper', '--out', 'out/paper'],
      ['train', 'forest.json', '--data', 'mixed.csv', '--out', 'out/one.model'],
    ]) {
      const { status, stderr } = under(limit(32_768), args)
      expect(status, stderr).toBe(2)
      expect(stderr).toMatch(
        new RegExp(`Cannot write \\S*${args.at(-1)}: the disk (has no room|is full)`),
      )
    }
    expect(filesIn(path('out'))).toEqual(before)

    const redirected = fs.openSync(path('methods.txt'), 'w')
    const { status, stderr } = under(limit(100), ['methods'], redirected)
    fs.closeSync(redirected)
    expect([status, stderr]).toEqual([2, expect.stringContaining('Cannot write the output')])
  })

  it('stops a run, which keeps what it had stored and can be resumed', ({ skip }) => {
    skip(!has('prlimit'), NO_LIMIT)
    const { under, text, json, write } = withExperiment()
    const first = text('export', '1', 'scores')
    write('long.json', { ...smallPreset, validation: { folds: 2, repeats: 30 } })
    const run = ['run', 'long.json', '--data', 'mixed.csv', '--workers', '1']
    const { status, stderr } = under(limit(1_800_000), run)
    expect(status, stderr).toBe(2)
    expect(stderr).toMatch(/The run stopped.*default\.db: the disk is full/)
    const [{ jobs }] = json('list')
    expect(jobs.done).toBeGreaterThan(0)
    expect(json(...run).jobs).toEqual({
      total: 120,
      reused: jobs.done,
      computed: 120 - jobs.done,
      failed: 0,
    })
    expect(text('export', '1', 'scores')).toBe(first)
  })

  it('puts off a migration that it leaves no room to back up', ({ skip }) => {
    skip(!has('prlimit'), NO_LIMIT)
    const { write, folder } = workspace()
    const path = write('old.db', gunzipSync(fs.readFileSync('test/fixtures/version-6.db.gz')))
    const before = filesIn(folder)
    const { stderr } = spawnSync('prlimit', ['--fsize=65536', ...command, 'list', '--db', path])
    expect(String(stderr)).toMatch(/Cannot write \S+version-6\.backup.*The database is unchanged/)
    expect(filesIn(folder)).toEqual(before)
  })
})

it('says that a folder or a file is read-only, and changes nothing', ({ skip }) => {
  const isRoot = process.getuid?.() === 0
  // Without this right, permissions bind root too.
  const wrapper = isRoot
    ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override']
    : []
  const { under, write, path, env } = withExperiment()
  write('locked/scores.csv', 'good')
  fs.copyFileSync(env.BALLAST_DB, path('locked/copy.db'))
  fs.chmodSync(write('protected.csv', 'good'), 0o444)
  fs.chmodSync(path('locked'), 0o555)
  try {
    const [program, ...args] = [...wrapper, 'test', '!', '-w', path('locked')]
    skip(spawnSync(program, args).status !== 0, 'nothing here can make a folder read-only')
    const before = filesIn(path('locked'))
    for (const [message, ...args] of [
      ['scores.csv: permission is denied', 'export', '1', 'scores', '--out', 'locked/scores.csv'],
      ['protected.csv: permission is denied', 'export', '1', 'scores', '--out', 'protected.csv'],
      ['copy.db: it or its folder is read-only', 'list', '--db', 'locked/copy.db'],
    ]) {
      expect(under(wrapper, args)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(message),
      })
    }
    expect(filesIn(path('locked'))).toEqual(before)
    expect(fs.readFileSync(path('protected.csv'), 'utf8')).toBe('good')
  } finally {
    fs.chmodSync(path('locked'), 0o755)
  }
})

it('shares a database with the app, which can delete anything but the run in hand', async () => {
  const { engine, plan, ending, file, dataset, path, write } = await testEngine()
  const { experiments, history } = engine
  const preset = write('long.json', { ...smallPreset, validation: { folds: 3, repeats: 100 } })
  const args = ['run', preset, '--data', file, '--workers', '1', '--db', path('test.db')]
  const child = spawn(command[0], [command[1], ...args], { stdio: 'ignore' })
  onTestFinished(() => void child.kill())
  const exit = once(child, 'exit')
  await expect
    .poll(() => history.list()[0]?.runsElsewhere, { timeout: 30_000, interval: 5 })
    .toBe(true)
  expect(() => experiments.remove(1)).toThrow('is running this experiment')

  // The same data, and six of the same jobs.
  const { id } = await experiments.start(plan)
  expect((await ending()).state).toBe('finished')
  experiments.remove(id)
  engine.datasets.remove(dataset.id)

  expect(await exit).toEqual([0, null])
  const [entry] = history.list()
  expect(entry).toMatchObject({ id: 1, status: 'done', jobs: { done: 600, failed: 0 } })
  expect(entry.runsElsewhere).toBeUndefined()
})

it('asks at a terminal before it deletes, and takes only yes for an answer', async ({ skip }) => {
  skip(process.platform !== 'linux' || !has('script'), 'there is no script here to give a terminal')
  const { json, env } = withExperiment()
  const line = [...command, 'delete', '1'].map((word) => `'${word}'`).join(' ')
  const answer = async (keys: string) => {
    const child = spawn('script', ['-qec', line, '/dev/null'], { env })
    onTestFinished(() => void child.kill())
    let screen = ''
    child.stdout.on('data', (text) => (screen += text))
    const closed = once(child, 'close')
    await expect.poll(() => screen, { timeout: 30_000 }).toMatch(/"Small"\? .*6 jobs.*\[y\/N]/)
    child.stdin.write(keys)
    const [status] = await closed
    return { status, screen }
  }
  const kept = expect.stringContaining('Nothing was deleted.')
  const [enter, controlC, controlD] = ['\r', '\x03', '\x04']
  expect(await answer(enter)).toEqual({ status: 0, screen: kept })
  expect(await answer(controlD)).toEqual({ status: 0, screen: kept })
  expect(await answer(controlC)).toEqual({ status: 130, screen: kept })
  expect(json('list')).toHaveLength(1)
  expect(await answer(`y${enter}`)).toMatchObject({ status: 0 })
  expect(json('list')).toEqual([])
})

it('notes an edited file, and deletes an experiment only when told twice', () => {
  const { run, refusal, json, write, env } = withExperiment()
  write('mixed.csv', toCsv(mixedRows(50, 2)))
  expect(run('list').stderr).toContain('The file of "mixed" has changed')

  const size = fs.statSync(env.BALLAST_DB).size
  expect(refusal('delete', '1')).toMatch(/results of 6 jobs.*only stored copy of "mixed".*--yes/)
  const { deleted } = json('delete', '1', '--yes')
  // Each of 2 methods tests 3,000 rows, at 16 bytes a row.
  expect(deleted.bytes).toBeGreaterThan(96_000)
  expect(size - fs.statSync(env.BALLAST_DB).size).toBeGreaterThan(0.9 * deleted.bytes)
})
