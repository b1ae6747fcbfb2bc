import { toOutcome } from '#core/base/errors'
import type { ParentPort } from './pool/channel'
import { fileTasks } from './tasks/reading'
import { jobTasks } from './tasks/jobs'
import type { Handlers, RunTaskKind, Task, TaskKind, WorkerMessage } from './tasks/catalogue'

/** A worker's whole life: answer each task, with its result or with its error as a value. */
export function serveTasks(port: ParentPort): void {
  const ofRuns: Handlers<RunTaskKind> = {
    ...fileTasks((message) => port.post(message)),
    ...jobTasks,
  }
  // The rest is loaded when it is first asked for, so that a run starts sooner.
  const perform = async <Kind extends TaskKind>({ kind, input }: Task<Kind>): Promise<unknown> => {
    const handlers = kind in ofRuns ? ofRuns : (await import('./tasks/other-tasks')).otherTasks
    return (handlers as Handlers)[kind](input)
  }
  port.listen(async (task) => {
    port.post({ outcome: await toOutcome(() => perform(task as Task)) } satisfies WorkerMessage)
  })
}
