import { hashValue } from '#core/base/hash'
import { lastOnly } from '#core/base/last-only'
import { randomFor } from '#core/base/random'
import type { RoomFor } from '#core/data/columns'
import { takeRows, type LabelledRows } from '#core/data/rows'
import type { Split, Splits } from '#core/data/splitters/splitter'
import type { StudyRows } from '#core/data/study-rows'
import type { Description } from '#core/data/summary'
import { thresholdBefore } from '../selection/calibration'
import { traceCurves } from './curves'
import { fitMethod, scoreRows, SELECTION_REVISION, type FittedMethod } from './fit-method'
import { labelIdentity, outerSplits, withCopiesGrouped } from './outer-folds'
import type { Pipeline, Validation } from '../preset/types'
import type { JobResult } from '../results/types'
import { learnerOf, samplerOf } from '../preset/steps'

/** Raised when the folds, the seeds or anything else that all methods share changes. */
export const JOB_REVISION = 1

/** One method on one fold. `repeat` and `fold` count from 1. */
export interface Job {
  pipeline: Pipeline
  /** The data set's own: see `schemeOn`. */
  validation: Validation
  seed: number
  repeat: number
  fold: number
}

/** The address of a job's result: all that decides it, and nothing that does not, such as names. */
export function jobKey(dataHash: string, { mapping, summary }: Description, job: Job): string {
  const { duplicates, ...folds } = job.validation
  const { samplers, learner, threshold, tune, calibration, innerFolds } = job.pipeline
  return hashValue({
    dataHash,
    mapping,
    // Each is absent where it changes nothing, so that such jobs are shared.
    roles: summary.structure.hash ?? undefined,
    copies: duplicates === 'together' || undefined,
    // Adding repeats leaves the earlier ones as they are.
    split: [{ ...folds, repeats: undefined }, job.seed, job.repeat, job.fold],
    pipeline: { samplers, learner, threshold, tune, calibration, innerFolds },
    revisions: [
      JOB_REVISION,
      ...samplers.map((step) => samplerOf(step).revision),
      learnerOf(learner).revision,
      ...(innerFolds === undefined ? [] : [SELECTION_REVISION]),
    ],
  })
}

type Fold = Omit<Job, 'pipeline'>

interface Parts {
  training: LabelledRows
  testRows: Int32Array
}

/** A data set made ready once, for all the jobs that a worker runs on it. */
export interface JobData {
  data: StudyRows
  identity: string
  splitOf(fold: Fold): Split
  /**
   * The methods of one fold get the very same rows, so that they can share what is made of them.
   * The next fold's training rows overwrite them.
   */
  partsOf(fold: Fold): Parts
}

export function prepareJobData(data: StudyRows): JobData {
  const identity = labelIdentity(data)
  const lastGrouped = lastOnly<StudyRows>()
  const groupedFor = (validation: Validation): StudyRows =>
    lastGrouped(JSON.stringify(validation), () => withCopiesGrouped(data, validation))
  const lastSplits = lastOnly<Splits>()
  const splitOf: JobData['splitOf'] = ({ validation, seed, repeat, fold }) =>
    lastSplits(JSON.stringify([validation, seed, repeat]), () =>
      outerSplits(
        groupedFor(validation),
        validation,
        repeat,
        randomFor(seed, identity, repeat, 'folds'),
      ),
    )(fold)
  // Filling new memory takes several times as long as filling the last fold's.
  const rooms: Float64Array[] = []
  const roomFor: RoomFor = (feature, length) =>
    (rooms[feature] ??= new Float64Array(data.labels.length)).subarray(0, length)
  const lastParts = lastOnly<Parts>()
  const partsOf: JobData['partsOf'] = ({ validation, seed, repeat, fold }) =>
    lastParts(JSON.stringify([validation, seed, repeat, fold]), () => {
      const { training, test } = splitOf({ validation, seed, repeat, fold })
      return { training: takeRows(groupedFor(validation), training, roomFor), testRows: test }
    })
  return { data, identity, splitOf, partsOf }
}

/**
 * The job's method, fitted on its training rows, and the rows that were held out. A model may keep
 * those training rows, so it holds only until another fold is fitted.
 */
export function fitJob(
  { data, identity, partsOf }: JobData,
  job: Job,
): { fitted: FittedMethod; rows: Int32Array; test: LabelledRows } {
  const { pipeline, seed, repeat, fold } = job
  const { training, testRows } = partsOf(job)
  const fitted = fitMethod(pipeline, training, [seed, identity, repeat, fold])
  return { fitted, rows: testRows, test: takeRows(data, testRows) }
}

/** See `JobResult.trainingRows`. */
export function unlessAllOthers(
  training: number,
  test: Int32Array,
  { data }: JobData,
): number | null {
  return training + test.length === data.labels.length ? null : training
}

export function runJob(jobData: JobData, job: Job): Omit<JobResult, 'seconds'> {
  const { fitted, rows, test } = fitJob(jobData, job)
  const { model, calibrator, threshold, choices, notes } = fitted
  return {
    rows,
    trainingRows: unlessAllOthers(jobData.partsOf(job).training.labels.length, rows, jobData),
    actual: test.labels,
    scores: scoreRows(fitted, test.features, test.classes.length),
    threshold,
    choices,
    curves: model.stages
      ? traceCurves(model.stages, test, thresholdBefore(calibrator, threshold))
      : null,
    rounds: model.stages?.rounds ?? null,
    importance: model.importance ? Float32Array.from(model.importance) : null,
    notes,
  }
}
