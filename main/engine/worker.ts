// The engine's entry for the script of a worker.
import { toOutcome } from '#core/base/errors'
import type { ParentPort, TaskMessage, WorkerMessage } from './pool/channel'
import type { History } from './store/history'
import type { Store } from './store/store'
import { performTask, TASK_MODULES, type TaskInput, type TaskKind } from './tasks/catalogue'
import type { TaskContext } from './tasks/context'

/** Loaded at need, since most workers only ever read snapshots. */
async function read<T>(
  databasePath: string,
  work: (store: Store, history: History) => T | Promise<T>,
): Promise<T> {
  const [stores, histories] = await Promise.all([
    import('./store/store'),
    import('./store/history'),
  ])
  return stores.readStore(databasePath, (store) => work(store, new histories.History(store)))
}

/** A worker's whole life: answer each task, with its result or with its error as a value. */
export function serveTasks(port: ParentPort): void {
  // A worker is started ahead of need, so it loads what a run takes while it waits.
  void Promise.all([TASK_MODULES.reading(), TASK_MODULES.jobs()])
  const post = (message: WorkerMessage): void => port.post(message)
  port.listen((message) => {
    const { kind, input, databasePath } = message as TaskMessage
    const context: TaskContext = { post, databasePath, read: (work) => read(databasePath, work) }
    const task = (): Promise<unknown> => performTask(kind, input as TaskInput<TaskKind>, context)
    void toOutcome(task).then((outcome) => post({ outcome }))
  })
}
