// Another database's rows are checked as any other input is. What fails throws its cause.
import { z } from 'zod'
import { hashValue } from '#core/base/hash'
import type { Dataset } from '#core/data/dataset'
import { applyMapping } from '#core/data/label-mapping'
import { readOptionsSchema } from '#core/data/options'
import { describeDataset } from '#core/data/summary'
import type { DatasetSummary } from '#core/data/summary-types'
import { checkPlan, planJobs } from '#core/experiment/plan/plan'
import { parsePreset } from '#core/experiment/preset/parse'
import type { PlacedJob } from '#core/experiment/plan/shards'
import { identityOf, type SnapshotFacts } from '#engine/store/identity'
import type { StoredDataset } from '#engine/store/datasets'
import type { NewExperiment } from '#engine/store/experiments'
import type { Store } from '#engine/store/store'
import { ensure, parsed } from './ensure'

/** What a data set's results must agree with. */
export interface Truth {
  labels: Int32Array
  classCount: number
}

export interface CheckedExperiment {
  record: NewExperiment
  truths: Truth[]
}

/** Snapshots that have passed their check. `add` throws at one that does not. */
export interface CheckedSnapshots extends SnapshotFacts {
  add(id: string): Dataset
}

const originSchema = z.object({ createdAt: z.iso.datetime(), appVersion: z.string() })
const datasetSchema = z.object({ name: z.string(), path: z.string(), options: readOptionsSchema })

const placeOf = ({ dataset, method, repeat, fold }: Omit<PlacedJob, 'key'>): string =>
  [dataset, method, repeat, fold].join()

/** All that the options decide about the folds, the inputs and what marks the results. */
const treatmentOf = ({ roles, structure, cautions }: DatasetSummary): string =>
  hashValue([roles, structure, cautions])

/** The summary is worked out afresh from the values, so none of it is taken on trust. */
function checkDataset(stored: StoredDataset, values: Dataset): [StoredDataset, Truth] {
  const own = parsed(datasetSchema, stored, "a data set's description")
  const { mapping, summary } = describeDataset(values, own.options)
  ensure(hashValue(mapping) === hashValue(stored.mapping), "a data set's choice of classes")
  ensure(
    summary.doubts.length === 0 && treatmentOf(summary) === treatmentOf(stored.summary),
    "the treatment of a data set's columns",
  )
  const { labels, classes } = applyMapping({ ...values, features: [] }, mapping)
  return [
    { ...own, snapshot: stored.snapshot, mapping, summary },
    { labels, classCount: classes.length },
  ]
}

export function checkExperiment(
  source: Store,
  id: number,
  snapshots: CheckedSnapshots,
): CheckedExperiment {
  const stored = source.experiments.record(id)
  const { identity, jobs } = stored
  const name = `experiment ${id}`
  const preset = parsePreset(stored.preset, name)
  const checked = stored.datasets.map((one) => checkDataset(one, snapshots.add(one.snapshot)))
  const datasets = checked.map(([dataset]) => dataset)
  ensure(identity === identityOf(stored.preset, datasets, jobs, snapshots), `the plan of ${name}`)
  ensure(checkPlan(preset, datasets).jobs === jobs.length, `the number of jobs of ${name}`)
  const isInPlace = (job: Omit<PlacedJob, 'key'>, at: number): boolean =>
    placeOf(job) === placeOf(jobs[at])
  ensure(planJobs(preset, datasets).every(isInPlace), `the list of jobs of ${name}`)
  const origin = parsed(originSchema, stored, `the date or version of ${name}`)
  return {
    record: { ...origin, identity, preset, datasets, jobs },
    truths: checked.map(([, truth]) => truth),
  }
}
