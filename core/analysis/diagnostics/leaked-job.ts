// The wrong way to resample: all the rows first, and the split afterwards.
import type { Finding } from '#core/base/findings/finding'
import { classCounts } from '#core/data/rows'
import { parametersOf } from '#core/experiment/preset/addresses'
import type { StoredFold } from '#core/experiment/results/cell'
import { prepareJobData, runJob, type Job, type JobData } from '#core/experiment/job/job'
import { resample } from '#core/experiment/job/pipeline'
import type { Pipeline, Validation } from '#core/experiment/preset/types'
import { SYNTHETIC } from '#core/methods/samplers/sampler'
import { attemptFold, textbookValidation, withoutRoles } from './audit-job'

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

/** `rows` is null where nothing was resampled before the split. */
export interface LeakedFold {
  fold: StoredFold
  rows: LeakedRows | null
}

/** The same for every fold of a repeat. The classes keep their places, and so the positive one. */
export function leakData(honest: JobData, job: Omit<Job, 'fold'>): LeakedData {
  const { pipeline, seed, repeat } = job
  const identity = [seed, honest.identity, repeat, 'leaked']
  const { data, origins, notes } = resample(pipeline.samplers, withoutRoles(honest.data), identity)
  const kept = new Set(origins.filter((row) => row !== SYNTHETIC)).size
  return {
    jobData: prepareJobData(data),
    validation: textbookValidation(honest, job.validation),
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

export function runLeakedJob(leak: () => LeakedData, job: Job): LeakedFold {
  let resampled: LeakedRows | null = null
  const fold = attemptFold(job, () => {
    const { jobData, validation, rows, notes } = leak()
    const ran = runJob(jobData, { ...job, validation, pipeline: withoutSamplers(job.pipeline) })
    resampled = rows
    return { ...ran, notes: [...notes, ...ran.notes] }
  })
  return { fold, rows: resampled }
}
