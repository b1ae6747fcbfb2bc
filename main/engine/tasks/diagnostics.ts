import { lastOnly } from '#core/base/last-only'
import type { ReadOptions } from '#core/data/options'
import {
  attemptFold,
  withDisregardedRoles,
  runShuffledJob,
  withoutRoles,
} from '#core/analysis/diagnostics/audit-job'
import type { Rerun } from '#core/analysis/diagnostics/leakage'
import {
  traceShares,
  type GroupRule,
  type RoundShares,
} from '#core/analysis/diagnostics/gradient-shares'
import { leakData, runLeakedJob } from '#core/analysis/diagnostics/leaked-job'
import type { LeakedData, LeakedFold } from '#core/analysis/diagnostics/leaked-job'
import type {
  MisclassifiedReport,
  MisclassifiedRequest,
} from '#core/analysis/diagnostics/misclassified'
import { prepareJobData, runJob, type Job, type JobData } from '#core/experiment/job/job'
import { readStore } from '#engine/store/store'
import { datasetAt, jobDataAt } from './snapshot-cache'
import type { Handlers, MappedSnapshot } from './catalogue'

export interface DiagnosticTasks {
  auditJob: {
    input: MappedSnapshot & { job: Job; rerun: Rerun; options: ReadOptions }
    output: LeakedFold
  }
  gradientShares: { input: MappedSnapshot & { job: Job; rule: GroupRule }; output: RoundShares[] }
  misclassified: {
    input: { databasePath: string; id: number; request: MisclassifiedRequest }
    output: MisclassifiedReport
  }
}

/** A repeat's folds arrive together, and share their resampled rows. */
const lastLeak = lastOnly<LeakedData>()

const lastHeeded = lastOnly<JobData>()
const lastShuffled = lastOnly<JobData>()

const RERUNS: Record<
  Rerun,
  (job: Job, address: MappedSnapshot, options: ReadOptions) => LeakedFold
> = {
  leaked(job, address) {
    const key = JSON.stringify([address, { ...job, fold: null }])
    return runLeakedJob(() => lastLeak(key, () => leakData(jobDataAt(address), job)), job)
  },
  shuffled(job, address) {
    const honest = jobDataAt(address)
    const shuffled = lastShuffled(JSON.stringify(address), () =>
      prepareJobData(withoutRoles(honest.data)),
    )
    return { fold: runShuffledJob(honest, shuffled, job), rows: null }
  },
  honest(job, address, options) {
    const heeded = (): JobData =>
      lastHeeded(JSON.stringify([address, options]), () =>
        prepareJobData(withDisregardedRoles(datasetAt(address), options)),
      )
    const validation = { ...job.validation, duplicates: 'together' } as const
    const fold = attemptFold(job, () => runJob(heeded(), { ...job, validation }))
    return { fold, rows: null }
  },
}

export const diagnosticTasks: Handlers<keyof DiagnosticTasks> = {
  auditJob: ({ job, rerun, options, ...address }) => RERUNS[rerun](job, address, options),
  gradientShares: ({ job, rule, ...address }) => traceShares(jobDataAt(address), job, rule),
  async misclassified({ databasePath, id, request }) {
    const { figureSource } = await import('./figures/build')
    const { findMisclassified } = await import('./misclassified')
    return readStore(databasePath, async (store) =>
      findMisclassified(store, await figureSource(store, id), request),
    )
  },
}
