// How a command gets the engine, with threads for its workers.
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { InputError } from '#core/base/errors'
import {
  databaseExists,
  defaultDatabasePath,
  loadEngine,
  type Engine,
  type SpawnWorker,
} from '#engine/index'
import type { GlobalFlags } from './flags'
import { tell } from './output'
import { drawProgress, drawReading, drawTask } from './progress-bar'

interface EngineFlags extends GlobalFlags {
  workers?: number
  timeLimit?: number
}

const spawnThread: SpawnWorker = ({ onMessage, onExit }) => {
  const thread = new Worker(join(__dirname, 'cli-worker.cjs'))
  thread.on('message', onMessage)
  thread.on('error', ({ code, message }: NodeJS.ErrnoException) =>
    onExit(code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'out of memory' : message),
  )
  thread.on('exit', (status) => onExit(`exit status ${status}`))
  return {
    post: (message) => thread.postMessage(message),
    kill: () => void thread.terminate(),
    pid: () => null,
    // Node before 22.19 cannot tell, and neither can a thread that has yet to start.
    async cpuSeconds() {
      const usage = await thread.cpuUsage?.().catch(() => null)
      return usage ? (usage.user + usage.system) / 1e6 : null
    },
  }
}

export function databasePath({ db }: GlobalFlags): string {
  return db ?? defaultDatabasePath()
}

export async function withEngine<T>(
  flags: EngineFlags,
  work: (engine: Engine) => T | Promise<T>,
): Promise<T> {
  const engine = new (await loadEngine())({
    databasePath: databasePath(flags),
    host: 'command',
    spawnWorker: spawnThread,
    limits: flags,
    onNotice: ({ kind, text }) => tell(`${kind}: ${text}`),
    onProgress: drawProgress,
    onReading: drawReading,
    onTask: drawTask,
  })
  try {
    return await work(engine)
  } finally {
    await engine.finish()
  }
}

/** Unlike `withEngine`, it never creates a database. It refuses an `--out` that must be kept. */
export async function withExperiment<T>(
  id: number,
  flags: EngineFlags & { out?: string },
  work: (engine: Engine) => T | Promise<T>,
): Promise<T> {
  if (!databaseExists(databasePath(flags))) {
    throw new InputError(`There is no experiment ${id}: ${databasePath(flags)} does not exist.`)
  }
  return withEngine(flags, (engine) => {
    // Throws if there is none.
    engine.experiments.get(id)
    if (flags.out !== undefined) engine.checkOutput(flags.out)
    return work(engine)
  })
}

/** A background task answers null if it is cancelled, which no command does. */
export function uncancelled<T>(answer: T | null): T {
  if (answer === null) throw new Error('The work was cancelled.')
  return answer
}
