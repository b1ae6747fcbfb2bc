// The folds that the leakage audit trains again.
import { toProblem } from '#core/base/errors'
import type { Dataset } from '#core/data/dataset'
import type { ReadOptions } from '#core/data/options'
import { studyRows, viewOf, type StudyRows } from '#core/data/study-rows'
import { describeDataset } from '#core/data/summary'
import type { DatasetSummary } from '#core/data/summary-types'
import type { StoredFold } from '#core/experiment/results/cell'
import { runJob, type Job, type JobData } from '#core/experiment/job/job'
import type { Validation } from '#core/experiment/preset/types'
import type { JobResult } from '#core/experiment/results/types'

/** The rows as a textbook sees them: each one stands alone. */
export function withoutRoles({ features, labels, classes, weights }: StudyRows): StudyRows {
  return { features, labels, classes, weights }
}

/** Shuffled, stratified folds of about the size that the job's own have. */
export function textbookValidation({ data }: JobData, validation: Validation): Validation {
  const shared = { repeats: validation.repeats, duplicates: 'split' } as const
  if (validation.kind !== 'predefined') return { ...validation, ...shared }
  const given = data.partitions?.[0] ?? new Int32Array()
  const folds = given.reduce((most, fold) => Math.max(most, fold), 0)
  if (folds > 1) return { kind: 'stratified', folds, ...shared }
  const testShare = given.filter((fold) => fold === 1).length / given.length
  return { kind: 'holdout', testShare, ...shared }
}

/** As with a stored job, a failure is a result, and the other folds go on. */
export function attemptFold(
  { repeat, fold }: Job,
  run: () => Omit<JobResult, 'seconds'>,
): StoredFold {
  try {
    return { repeat, fold, status: 'done', result: { ...run(), curves: null, seconds: null } }
  } catch (error) {
    return { repeat, fold, status: 'failed', error: toProblem(error).message }
  }
}

/** `shuffled` holds the rows of `honest` without their roles. */
export function runShuffledJob(honest: JobData, shuffled: JobData, job: Job): StoredFold {
  const validation = textbookValidation(honest, job.validation)
  return attemptFold(job, () => runJob(shuffled, { ...job, validation }))
}

/** The columns that group or order the rows, where the user chose not to heed them. */
export function disregardedColumns({ cautions }: DatasetSummary): string[] {
  return cautions.flatMap((caution) => {
    if (caution.code === 'groups-parted') return caution.column
    return caution.code === 'time-shuffled' ? caution.columns : []
  })
}

/** The data set with those columns heeded. */
export function withDisregardedRoles(dataset: Dataset, options: ReadOptions): StudyRows {
  const { cautions } = describeDataset(dataset, options).summary
  const group = cautions.find((caution) => caution.code === 'groups-parted')?.column
  const time = cautions.find((caution) => caution.code === 'time-shuffled')?.columns[0]
  const heeded = { ...options, ...(group && { group }), ...(time && { time }), acceptDoubts: true }
  return studyRows(dataset, viewOf(describeDataset(dataset, heeded)))
}
