import { onTestFinished, vi } from 'vitest'
import type { RunProgress } from '#core/experiment/results/types'
import type { SpawnWorker, WorkerEvents } from '#engine/pool/channel'
import { Engine } from '#engine/services/engine'
import { serveTasks } from '#engine/worker'
import { mixedRows, toCsv } from '../../../support/made-up-data'
import { scratchFolder } from '../../../support/scratch'

/** Returns true to keep the task from the worker. */
export type Intercept = (task: any, events: WorkerEvents) => boolean

/** The real worker loop in this thread, with messages cloned as a real channel would. */
function inProcess(intercept: Intercept): SpawnWorker {
  return (events) => {
    let alive = true
    let deliver: (message: unknown) => void
    serveTasks({
      post: (message) => alive && events.onMessage(structuredClone(message)),
      listen: (listener) => (deliver = listener),
    })
    return {
      post: (task) =>
        setImmediate(() => alive && !intercept(task, events) && deliver(structuredClone(task))),
      kill: () => (alive = false),
      pid: () => null,
    }
  }
}

export const smallPreset = {
  name: 'Small',
  validation: { folds: 3 },
  methods: [0, 2].map((gamma) => ({ learner: { id: 'boosted-trees', gamma, rounds: 5 } })),
}

/** An engine on a new database, with one data set open. */
export async function testEngine(intercept: Intercept = () => false) {
  const scratch = scratchFolder()
  const events: RunProgress[] = []
  const open = () => {
    const opened = new Engine({
      databasePath: scratch.path('test.db'),
      spawnWorker: inProcess(intercept),
      host: 'app',
      onNotice: () => undefined,
      onReading: () => undefined,
      onTask: () => undefined,
      onProgress: (progress) => events.push(progress),
    })
    onTestFinished(() => opened.close())
    return opened
  }
  const engine = open()
  const file = scratch.write('mixed.csv', toCsv(mixedRows(120, 1)))
  const [dataset] = (await engine.opener.open([{ path: file }])).opened
  const plan = { preset: smallPreset, datasets: [dataset.id] }
  const ending = async () => {
    await vi.waitUntil(() => events.at(-1)?.state !== 'running', { timeout: 20_000, interval: 5 })
    return events.at(-1)!
  }
  return { ...scratch, engine, open, events, ending, file, dataset, plan }
}
