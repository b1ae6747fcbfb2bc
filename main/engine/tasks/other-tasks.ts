import { diagnosticTasks } from './diagnostics'
import { explorationTasks } from './exploration-tasks'
import { figureTasks } from './figure-tasks'
import { mergeTasks } from './merge-tasks'
import { modelTasks } from './models'
import { paperTasks } from './paper-tasks'
import { snapshotTasks } from './datasets'
import type { Handlers, RunTaskKind, TaskKind } from './catalogue'

/** All that a run does not need. */
export const otherTasks: Handlers<Exclude<TaskKind, RunTaskKind>> = {
  ...snapshotTasks,
  ...figureTasks,
  ...diagnosticTasks,
  ...mergeTasks,
  ...modelTasks,
  ...explorationTasks,
  ...paperTasks,
}
