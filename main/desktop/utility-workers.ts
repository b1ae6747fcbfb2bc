import { constants } from 'node:os'
import { join } from 'node:path'
import { app, utilityProcess, type Details, type UtilityProcess } from 'electron'
import type { SpawnWorker, WorkerEvents } from '#engine/index'

const SERVICE_NAME = 'Ballast worker'

interface LiveWorker {
  events: WorkerEvents
  /** Null until the process has started. */
  pid: number | null
}

function cpuSecondsOf({ pid }: LiveWorker): number | null {
  return app.getAppMetrics().find((each) => each.pid === pid)?.cpu.cumulativeCPUUsage ?? null
}

/** Answers whether the worker was still there. The signal 0 only asks. */
function sendSignal(pid: number, signal: 'SIGKILL' | 0): boolean {
  try {
    return process.kill(pid, signal)
  } catch {
    return false
  }
}

/** Not a polite request, which a process that is stuck would never read. */
function killAtOnce({ pid }: UtilityProcess): void {
  if (pid !== undefined) sendSignal(pid, 'SIGKILL')
}

/** `child-process-gone` does not say which worker went, so each is looked for. */
function isGone({ pid }: LiveWorker, reason: Details['reason']): boolean {
  return pid === null ? reason === 'launch-failed' : !sendSignal(pid, 0)
}

/** A worker that a signal ended has its number as the code, plus 128 if it left a core dump. */
function causeOf(code: number): string {
  const { SIGKILL, SIGTRAP, SIGABRT } = constants.signals
  const signal = process.platform === 'win32' ? null : code % 128
  if (signal === SIGKILL) return 'killed, perhaps by the system for lack of memory'
  if (signal === SIGTRAP || signal === SIGABRT) return 'aborted, most likely out of memory'
  return `exit code ${code}`
}

/** Gives the engine utility processes to work in. */
export function utilityWorkers(): SpawnWorker {
  const live = new Set<LiveWorker>()

  function reportExit(worker: LiveWorker, cause: string): void {
    if (live.delete(worker)) worker.events.onExit(cause)
  }

  // A process that crashes or never starts does not always send `exit`.
  app.on('child-process-gone', (_, { name, reason }) => {
    if (name !== SERVICE_NAME) return
    const cause = reason === 'oom' ? 'out of memory' : reason
    for (const worker of [...live]) if (isGone(worker, reason)) reportExit(worker, cause)
  })

  return (events) => {
    const entry = join(__dirname, 'desktop-worker.cjs')
    const child = utilityProcess.fork(entry, [], { serviceName: SERVICE_NAME })
    const worker: LiveWorker = { events, pid: null }
    live.add(worker)
    child.on('spawn', () => (worker.pid = child.pid ?? null))
    child.on('message', (message) => events.onMessage(message))
    child.on('error', (_, location) => reportExit(worker, `fatal error in ${location}`))
    child.on('exit', (code) => reportExit(worker, causeOf(code)))
    return {
      post: (message) => child.postMessage(message),
      kill() {
        // A process that has yet to start cannot be killed.
        if (worker.pid === null) child.once('spawn', () => killAtOnce(child))
        else if (live.has(worker)) killAtOnce(child)
      },
      pid: () => worker.pid,
      cpuSeconds: async () => cpuSecondsOf(worker),
    }
  }
}
