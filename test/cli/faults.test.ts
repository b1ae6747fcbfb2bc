import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import {
  ATTEMPTED,
  EVERY_FAULT,
  HURRY_CLOCK,
  isAlive,
  quickStudy,
  sabotage,
  SABOTEUR,
} from '../support/faults'
import type { Faults } from '../support/faults'
import { command, workspace } from './ballast'

const PATIENCE = { timeout: 60_000, interval: 10 }

/** Only on an old Node does the command run as a child, which could outlive its launcher. */
const AS_NODE_20 = `if (process.argv[1] === ${JSON.stringify(command[1])})
  Object.defineProperty(process.versions, 'napi', { value: '9' })`

/** `script` runs first on the main thread of each process whose Node is new enough to do the work. */
function start(space: ReturnType<typeof workspace>, args: string[], faults: Faults, script = '') {
  const { env, attempts } = sabotage(space.folder, faults)
  const preload = space.write(
    'preload.cjs',
    `if (!require('node:worker_threads').isMainThread) require(${JSON.stringify(SABOTEUR)})
     else if (process.versions.napi >= 10) { ${script} }`,
  )
  const NODE_OPTIONS = `--max-old-space-size=96 --require ${JSON.stringify(preload)}`
  const child = spawn(command[0], [command[1], ...args], {
    cwd: space.folder,
    env: { ...space.env, ...env, NODE_OPTIONS },
  })
  onTestFinished(() => void child.kill())
  const said = { stdout: '', stderr: '' }
  child.stdout.on('data', (chunk) => (said.stdout += chunk))
  child.stderr.on('data', (chunk) => (said.stderr += chunk))
  const ended = once(child, 'close').then(([status]) => ({ status, ...said }))
  return { child, ended, attempts }
}

function startRun(folds: number, faults: Faults, flags: string[], script?: string) {
  const space = workspace()
  const args = ['run', space.write('study.json', quickStudy(folds)), ...flags]
  return {
    ...start(space, args, faults, script),
    ...space,
    again: () => space.json(...args.slice(0, 2)),
  }
}

async function expectToEndWith(launcher: ChildProcess, pid: number) {
  onTestFinished(() => void (isAlive(pid) && process.kill(pid, 'SIGKILL')))
  expect(pid).not.toBe(launcher.pid)
  launcher.kill('SIGKILL')
  await expect.poll(() => isAlive(pid), PATIENCE).toBe(false)
}

describe('a worker that fails', () => {
  it('is replaced, and its job is tried twice, fails with its cause, and can be retried', async () => {
    const flags = ['--json', '--workers', '3']
    const { ended, attempts, again } = startRun(8, EVERY_FAULT, flags, HURRY_CLOCK)
    const { status, stdout, stderr } = await ended
    expect(status, stderr).toBe(1)
    const { jobs, results } = JSON.parse(stdout)
    expect(jobs).toEqual({ total: 8, computed: 5, reused: 0, failed: 3 })
    const notes = results[0].notes.join('\n')
    for (const cause of [/hung/, /exit status 7/, /out of memory/]) {
      expect(notes).toMatch(cause)
    }
    expect(
      attempts()
        .map(({ fold }) => fold)
        .sort(),
    ).toEqual(ATTEMPTED)
    expect(again().jobs).toEqual({ total: 8, computed: 3, reused: 5, failed: 0 })
  })
})

describe.skipIf(process.platform === 'win32')('inside an endless WebAssembly call', () => {
  it('Ctrl+C cuts the job off, and keeps what is done', async () => {
    const { child, ended, attempts, again } = startRun(4, { 4: 'spin' }, ['--workers', '1'])
    await vi.waitUntil(() => attempts().length > 0, PATIENCE)
    child.kill('SIGINT')
    const { status, stderr } = await ended
    expect([status, stderr]).toEqual([130, expect.stringContaining('Stopped.')])
    expect(isAlive(attempts()[0].pid)).toBe(false)
    expect(again().jobs).toMatchObject({ computed: 1, reused: 3 })
  })

  it('a time limit fails the job', async () => {
    const flags = ['--json', '--time-limit', '5']
    const { status, stdout } = await startRun(2, { 1: 'spin', 2: 'spin' }, flags, HURRY_CLOCK).ended
    expect([status, stdout]).toEqual([1, expect.stringContaining('over the time limit of 5 s')])
  })

  it('no process outlives a killed run', async () => {
    const { child, attempts } = startRun(2, { 1: 'spin' }, [], AS_NODE_20)
    const { pid } = await vi.waitUntil(() => attempts()[0], PATIENCE)
    await expectToEndWith(child, pid)
  })
})

it('no process outlives a killed command whose main thread is busy', async () => {
  const space = workspace()
  const methods = [{ learner: { id: 'boosted-trees' } }]
  const study = space.write('study.json', { ...quickStudy(2), methods })
  const stickInTraining = `${AS_NODE_20}
  WebAssembly.Instance = function () {
    require('node:fs').writeFileSync('pid', String(process.pid))
    for (;;);
  }`
  const { child } = start(space, ['train', study, '--out', 'a.ballast-model'], {}, stickInTraining)
  const path = space.path('pid')
  const pid = await vi.waitUntil(() => existsSync(path) && Number(readFileSync(path)), PATIENCE)
  await expectToEndWith(child, pid)
})
