import { hashValue } from '#core/base/hash'
import { lastOnly } from '#core/base/last-only'
import { randomFor } from '#core/base/random'
import type { RoomFor } from '#core/data/columns'
import type { LabelMapping, MappedRows } from '#core/data/label-mapping'
import { takeRows, type LabelledRows } from '#core/data/rows'
import { thresholdBefore } from '#core/selection/calibration'
import { traceCurves } from './curves'
import { fitMethod, scoreRows, SELECTION_REVISION, type FittedMethod } from './fit-method'
import { assignFolds, labelIdentity, splitAt } from './folds'
import type { Pipeline, Validation } from './preset-types'
import type { JobResult } from './result-types'
import { learnerOf, samplerOf } from './steps'

/** Raised when the folds, the seeds or anything else that all methods share changes. */
export const JOB_REVISION = 1

/** One method on one fold. `repeat` and `fold` count from 1. */
export interface Job {
  pipeline: Pipeline
  validation: Validation
  seed: number
  repeat: number
  fold: number
}

/** The address of a job's result: all that decides it, and nothing that does not, such as names. */
export function jobKey(dataHash: string, mapping: LabelMapping, job: Job): string {
  const { samplers, learner, threshold, tune, calibration, innerFolds } = job.pipeline
  return hashValue({
    dataHash,
    mapping,
    // Adding repeats leaves the earlier ones as they are.
    split: [{ ...job.validation, repeats: undefined }, job.seed, job.repeat, job.fold],
    pipeline: { samplers, learner, threshold, tune, calibration, innerFolds },
    revisions: [
      JOB_REVISION,
      ...samplers.map((step) => samplerOf(step).revision),
      learnerOf(learner).revision,
      ...(innerFolds === undefined ? [] : [SELECTION_REVISION]),
    ],
  })
}

type Draw = Pick<Job, 'validation' | 'seed' | 'repeat'>

interface Parts {
  training: LabelledRows
  testRows: Int32Array
}

/** A data set made ready once, for all the jobs that a worker runs on it. */
export interface JobData {
  data: LabelledRows
  identity: string
  foldsOf(draw: Draw): Int32Array
  /**
   * The methods of one fold get the very same rows, so that they can share what is made of them.
   * The next fold's training rows overwrite them.
   */
  partsOf(fold: Omit<Job, 'pipeline'>): Parts
}

export function prepareJobData(data: MappedRows): JobData {
  const identity = labelIdentity(data)
  const lastFolds = lastOnly<Int32Array>()
  const foldsOf = ({ validation, seed, repeat }: Draw): Int32Array =>
    lastFolds(JSON.stringify([validation, seed, repeat]), () =>
      assignFolds(data, validation, randomFor(seed, identity, repeat, 'folds')),
    )
  // Filling new memory takes several times as long as filling the last fold's.
  const rooms: Float64Array[] = []
  const roomFor: RoomFor = (feature, length) =>
    (rooms[feature] ??= new Float64Array(data.labels.length)).subarray(0, length)
  const lastParts = lastOnly<Parts>()
  const partsOf: JobData['partsOf'] = ({ validation, seed, repeat, fold }) =>
    lastParts(JSON.stringify([validation, seed, repeat, fold]), () => {
      const { training, test } = splitAt(foldsOf({ validation, seed, repeat }), fold)
      if (test.length === 0 || training.length === 0) {
        throw new Error(
          'This partition has no test rows or no training rows of the chosen classes.',
        )
      }
      return { training: takeRows(data, training, roomFor), testRows: test }
    })
  return { data, identity, foldsOf, partsOf }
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

export function runJob(jobData: JobData, job: Job): Omit<JobResult, 'seconds'> {
  const { fitted, rows, test } = fitJob(jobData, job)
  const { model, calibrator, threshold, choices, notes } = fitted
  return {
    rows,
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
