import { diagnosticTasks } from './diagnostic-tasks'
import { explorationTasks } from './exploration-tasks'
import { figureTasks } from './figure-tasks'
import { mergeTasks } from './merge-tasks'
import { modelTasks } from './model-tasks'
import { paperTasks } from './paper-tasks'
import { snapshotTasks } from './snapshot-tasks'
import type { Handlers, RunTaskKind, TaskKind } from './tasks'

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
