// For tests that watch the app from outside, as processes that must end.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { isAlive } from '../support/faults'
import { expect, type App } from './app'

export interface Started {
  child: ChildProcess
  said(): string
}

/** Runs a command without Playwright's hold on it. It is killed if it outlasts `use`. */
export async function whileRunning(
  { executablePath, args, env }: ReturnType<App['command']>,
  use: (started: Started) => Promise<void>,
) {
  const child = spawn(executablePath, args, { env, stdio: ['ignore', 'ignore', 'pipe'] })
  let said = ''
  child.stderr.on('data', (chunk) => (said += chunk))
  try {
    await use({ child, said: () => said })
  } finally {
    child.kill('SIGKILL')
  }
}

export async function expectExit({ child, said }: Started, status: number) {
  await expect.poll(() => child.exitCode ?? child.signalCode ?? `running: ${said()}`).toBe(status)
}

export const processesOf = (app: App) =>
  app.electron.evaluate(({ app }) => app.getAppMetrics().map(({ pid, name }) => ({ pid, name })))

/** Its children, theirs, and so on. Not on Windows. */
export function descendantsOf({ pid }: ChildProcess) {
  const all = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
  const rows = [...all.matchAll(/^ *(\d+) +(\d+) (.*)/gm)]
  const under = (parent: number): { pid: number; command: string }[] =>
    rows
      .filter((row) => Number(row[2]) === parent)
      .flatMap((row) => [{ pid: Number(row[1]), command: row[3] }, ...under(Number(row[1]))])
  return under(pid!)
}

/** Any that stay are killed, so that a failure leaves none behind. */
export async function expectAllGone(processes: { pid: number }[]) {
  const alive = () => processes.filter(({ pid }) => isAlive(pid))
  try {
    await expect.poll(alive).toEqual([])
  } finally {
    for (const { pid } of alive()) process.kill(pid, 'SIGKILL')
  }
}
