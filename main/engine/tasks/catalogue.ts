import type { ImportPreview } from '#core/api/library-types'
import type { Outcome } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import type { Split } from '#core/data/splitters/splitter'
import type { View } from '#core/data/study-rows'
import type { Description } from '#core/data/summary'
import type { DatasetDetail, ResampleReport } from '#core/data/summary-types'
import type { Job } from '#core/experiment/job/job'
import type { DatasetReference, Step } from '#core/experiment/preset/types'
import type { JobResult } from '#core/experiment/results/types'
import type { Distribution, Profile, Projection } from '#core/analysis/profile/types'
import type { CellRequest, DerivedCell } from './derive-cell'
import type { CheckedScores } from './imported-scores'
import type { ResampleRequest } from './resampling'
import type { StoredExperiment } from '#engine/store/experiments'
import type { SnapshotChunk, SnapshotRecord } from '#engine/store/snapshots'
import type { FigureTasks } from './figure-tasks'
import type { DiagnosticTasks } from './diagnostics'
import type { MergeTasks } from './merge-tasks'
import type { ModelTasks } from './models'
import type { ExplorationTasks } from './exploration-tasks'
import type { PaperTasks } from './paper-tasks'

export interface SnapshotAddress {
  databasePath: string
  snapshot: string
}

export type MappedSnapshot = SnapshotAddress & { view: View }

export interface ExperimentFile {
  databasePath: string
  experiment: StoredExperiment
  path: string
}

interface DataTasks {
  /** Lists the data sets in a folder or an archive. */
  expand: { input: DatasetReference; output: { files: DatasetReference[]; notes: Finding[] } }
  peek: {
    input: DatasetReference
    output: { lines: string[]; columnNames: string[]; sheets: string[] }
  }
  /** Reads a file, and keeps nothing. */
  preview: { input: DatasetReference; output: ImportPreview }
  /** Reads a file. The snapshot's chunks are posted ahead of the answer. */
  import: { input: DatasetReference; output: Description & { record: SnapshotRecord } }
  describe: { input: SnapshotAddress & { reference: DatasetReference }; output: Description }
  detail: { input: MappedSnapshot; output: DatasetDetail }
  profile: { input: MappedSnapshot; output: Profile }
  distributions: {
    input: MappedSnapshot & { first: number; count: number }
    output: Distribution[]
  }
  projection: { input: MappedSnapshot & { samplers: Step[] }; output: Projection }
  resample: { input: MappedSnapshot & { request: ResampleRequest }; output: ResampleReport }
  /** Throws if a fold would have no rows on one side. */
  checkFolds: { input: MappedSnapshot & { folds: Omit<Job, 'pipeline'>[] }; output: undefined }
  writeFolds: { input: ExperimentFile & { side: keyof Split }; output: undefined }
  checkScores: { input: ExperimentFile; output: CheckedScores }
  job: { input: MappedSnapshot & { job: Job }; output: JobResult }
  deriveCell: { input: CellRequest & { databasePath: string }; output: DerivedCell }
}

/** What a worker can be asked, and what it answers. */
export type Tasks = DataTasks &
  DiagnosticTasks &
  ExplorationTasks &
  FigureTasks &
  MergeTasks &
  ModelTasks &
  PaperTasks

export type TaskKind = keyof Tasks

export type FileTaskKind = 'expand' | 'peek' | 'preview' | 'import'

export type RunTaskKind = FileTaskKind | 'job' | 'deriveCell'

export type SnapshotTaskKind = Exclude<keyof DataTasks, RunTaskKind>

export interface Task<Kind extends TaskKind = TaskKind> {
  kind: Kind
  input: Tasks[Kind]['input']
}

/** What a worker may post while it is still at a task. `share` is how much of a file it has read. */
export type Interim = { chunk: SnapshotChunk } | { share: number }

export type WorkerMessage = Interim | { outcome: Outcome<unknown> }

export type Handlers<Kinds extends TaskKind = TaskKind> = {
  [Kind in Kinds]: (
    input: Tasks[Kind]['input'],
  ) => Tasks[Kind]['output'] | Promise<Tasks[Kind]['output']>
}
