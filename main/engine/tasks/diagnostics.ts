import {
  attemptFold,
  runShuffledJob,
  withDisregardedRoles,
  withoutRoles,
} from '#core/analysis/diagnostics/audit-job'
import {
  traceShares,
  type GroupRule,
  type RoundShares,
} from '#core/analysis/diagnostics/gradient-shares'
import type { Rerun } from '#core/analysis/diagnostics/leakage'
import {
  leakData,
  runLeakedJob,
  type LeakedData,
  type LeakedFold,
} from '#core/analysis/diagnostics/leaked-job'
import {
  misclassifiedReport,
  type MisclassifiedReport,
  type MisclassifiedRequest,
} from '#core/analysis/diagnostics/misclassified'
import { lastOnly } from '#core/base/last-only'
import type { ReadOptions } from '#core/data/options'
import { originsOfRows } from '#core/data/origins'
import { studyRows, viewOf } from '#core/data/study-rows'
import { prepareJobData, runJob, type Job, type JobData } from '#core/experiment/job/job'
import { chosenPositions } from '#core/experiment/results/lookup'
import type { TaskContext } from './context'
import { datasetAt, jobDataAt, type DatasetAddress } from './snapshot-cache'

type FoldJob = DatasetAddress & { job: Job }

/** A repeat's folds arrive together, and share their resampled rows. */
const lastLeak = lastOnly<LeakedData>()
const lastShuffled = lastOnly<JobData>()
const lastHonest = lastOnly<JobData>()

/** One fold of the leakage audit. */
export function rerunFold(
  { job, rerun, options, ...address }: FoldJob & { rerun: Rerun; options: ReadOptions },
  context: TaskContext,
): LeakedFold {
  switch (rerun) {
    case 'leaked': {
      const key = JSON.stringify([address, { ...job, fold: null }])
      return runLeakedJob(
        () => lastLeak(key, () => leakData(jobDataAt(address, context), job)),
        job,
      )
    }
    case 'shuffled': {
      const honest = jobDataAt(address, context)
      const shuffled = lastShuffled(JSON.stringify(address), () =>
        prepareJobData(withoutRoles(honest.data)),
      )
      return { fold: runShuffledJob(honest, shuffled, job), rows: null }
    }
    case 'honest': {
      const data = (): JobData =>
        lastHonest(JSON.stringify([address, options]), () =>
          prepareJobData(withDisregardedRoles(datasetAt(address, context), options)),
        )
      const validation = { ...job.validation, duplicates: 'together' } as const
      return { fold: attemptFold(job, () => runJob(data(), { ...job, validation })), rows: null }
    }
  }
}

export function gradientShares(
  input: FoldJob & { rule: GroupRule },
  context: TaskContext,
): RoundShares[] {
  return traceShares(jobDataAt(input, context), input.job, input.rule)
}

export function misclassified(
  { id, ...request }: MisclassifiedRequest & { id: number },
  { read }: TaskContext,
): Promise<MisclassifiedReport> {
  return read(async (store, history) => {
    const source = await history.source(id)
    const { datasets } = store.experiments.get(id)
    const stored = datasets[chosenPositions([request.dataset], datasets, 'data set')[0]]
    const [dataset, view] = [store.snapshots.load(stored.snapshot), viewOf(stored)]
    return misclassifiedReport(
      source,
      studyRows(dataset, view),
      originsOfRows(dataset, view),
      request,
    )
  })
}
