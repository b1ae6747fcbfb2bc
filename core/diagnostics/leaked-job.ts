// The wrong way to resample: all the rows first, and the split afterwards.
import { toProblem } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { classCounts } from '#core/data/rows'
import { parametersOf } from '#core/experiment/addresses'
import type { StoredFold } from '#core/experiment/cell'
import { prepareJobData, runJob, type Job, type JobData } from '#core/experiment/job'
import { resample } from '#core/experiment/pipeline'
import type { Pipeline, Validation } from '#core/experiment/preset-types'
import { SYNTHETIC } from '#core/samplers/sampler'

/** What the samplers made of a whole data set. */
export interface LeakedRows {
  /** Of each class. */
  counts: number[]
  /** Synthetic rows and further copies. */
  added: number
  /** Real rows that are gone. */
  removed: number
}

export interface LeakedData {
  jobData: JobData
  validation: Validation
  rows: LeakedRows
  notes: Finding[]
}

/** `rows` is null where the fold failed. */
export interface LeakedFold {
  fold: StoredFold
  rows: LeakedRows | null
}

/** Published partitions have no place for new rows, so as many stratified folds are drawn. */
function validationAfter(honest: JobData, job: Omit<Job, 'fold'>): Validation {
  const { validation } = job
  if (validation.kind !== 'predefined') return validation
  const folds = honest.data.partitions?.[0].reduce((most, fold) => Math.max(most, fold), 0) ?? 0
  return { ...validation, kind: 'stratified', folds }
}

/** The same for every fold of a repeat. The classes keep their places, and so the positive one. */
export function leakData(honest: JobData, job: Omit<Job, 'fold'>): LeakedData {
  const { pipeline, seed, repeat } = job
  const identity = [seed, honest.identity, repeat, 'leaked']
  const { data, origins, notes } = resample(pipeline.samplers, honest.data, identity)
  const kept = new Set(origins.filter((row) => row !== SYNTHETIC)).size
  return {
    jobData: prepareJobData(data),
    validation: validationAfter(honest, job),
    rows: {
      counts: classCounts(data),
      added: origins.length - kept,
      removed: honest.data.labels.length - kept,
    },
    notes,
  }
}

export function tunedSamplerParameters(pipeline: Pipeline): string[] {
  return parametersOf(pipeline)
    .filter(({ position }) => position < pipeline.samplers.length)
    .map(({ address }) => address)
    .filter((address) => pipeline.tune?.parameters[address] !== undefined)
}

/** What is left to fit inside the fold. */
function withoutSamplers(pipeline: Pipeline): Pipeline {
  const { tune, ...rest } = pipeline
  const moved = tunedSamplerParameters(pipeline)
  const left = Object.entries(tune?.parameters ?? {}).filter(([key]) => !moved.includes(key))
  return {
    ...rest,
    samplers: [],
    ...(tune && left.length > 0 && { tune: { ...tune, parameters: Object.fromEntries(left) } }),
  }
}

/** As with an honest job, a failure is a result, and the other folds go on. */
export function runLeakedJob(leak: () => LeakedData, job: Job): LeakedFold {
  const { repeat, fold } = job
  try {
    const { jobData, validation, rows, notes } = leak()
    const ran = runJob(jobData, { ...job, validation, pipeline: withoutSamplers(job.pipeline) })
    const result = { ...ran, curves: null, seconds: null, notes: [...notes, ...ran.notes] }
    return { fold: { repeat, fold, status: 'done', result }, rows }
  } catch (error) {
    return { fold: { repeat, fold, status: 'failed', error: toProblem(error).message }, rows: null }
  }
}
