import { lastOnly } from '#core/base/last-only'
import { attemptFold, runShuffledJob, untied } from '#core/diagnostics/audit-job'
import type { Rerun } from '#core/diagnostics/leakage'
import { traceShares, type GroupRule, type RoundShares } from '#core/diagnostics/gradient-shares'
import { leakData, runLeakedJob } from '#core/diagnostics/leaked-job'
import type { LeakedData, LeakedFold } from '#core/diagnostics/leaked-job'
import type { MisclassifiedReport, MisclassifiedRequest } from '#core/diagnostics/misclassified'
import { prepareJobData, runJob, type Job, type JobData } from '#core/experiment/job'
import { readStore } from '../store/store'
import { jobDataAt } from './snapshot-cache'
import type { Handlers, MappedSnapshot } from './tasks'

export interface DiagnosticTasks {
  auditJob: { input: MappedSnapshot & { job: Job; rerun: Rerun }; output: LeakedFold }
  gradientShares: { input: MappedSnapshot & { job: Job; rule: GroupRule }; output: RoundShares[] }
  misclassified: {
    input: { databasePath: string; id: number; request: MisclassifiedRequest }
    output: MisclassifiedReport
  }
}

/** A repeat's folds arrive together, and share their resampled rows. */
const lastLeak = lastOnly<LeakedData>()

const lastShuffled = lastOnly<JobData>()

const RERUNS: Record<Rerun, (job: Job, address: MappedSnapshot) => LeakedFold> = {
  leaked(job, address) {
    const key = JSON.stringify([address, { ...job, fold: null }])
    return runLeakedJob(() => lastLeak(key, () => leakData(jobDataAt(address), job)), job)
  },
  shuffled(job, address) {
    const honest = jobDataAt(address)
    const shuffled = lastShuffled(JSON.stringify(address), () =>
      prepareJobData(untied(honest.data)),
    )
    return { fold: runShuffledJob(honest, shuffled, job), rows: null }
  },
  honest(job, address) {
    const validation = { ...job.validation, duplicates: 'together' } as const
    const fold = attemptFold(job, () => runJob(jobDataAt(address), { ...job, validation }))
    return { fold, rows: null }
  },
}

export const diagnosticTasks: Handlers<keyof DiagnosticTasks> = {
  auditJob: ({ job, rerun, ...address }) => RERUNS[rerun](job, address),
  gradientShares: ({ job, rule, ...address }) => traceShares(jobDataAt(address), job, rule),
  async misclassified({ databasePath, id, request }) {
    const { figureSource } = await import('../figures/build')
    const { findMisclassified } = await import('../diagnostics/misclassified')
    return readStore(databasePath, async (store) =>
      findMisclassified(store, await figureSource(store, id), request),
    )
  },
}
