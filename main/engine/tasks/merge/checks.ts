// Another database's rows are checked as any other input is. What fails throws its cause.
import { z } from 'zod'
import { LONGEST_DETAIL } from '#core/analysis/imported/fold-details'
import { hashValue } from '#core/base/hash'
import { DATE_KINDS } from '#core/data/columns'
import type { Dataset } from '#core/data/dataset'
import { applyMapping } from '#core/data/label-mapping'
import { readOptionsSchema } from '#core/data/options'
import { isVast, mostCells } from '#core/data/cell-limits'
import { snapshotBytes } from '#core/data/snapshot'
import { describeDataset } from '#core/data/summary'
import type { DatasetSummary } from '#core/data/summary-types'
import { checkPlan, planJobs } from '#core/experiment/plan/plan'
import type { PlacedJob } from '#core/experiment/plan/shards'
import { parsePreset } from '#core/experiment/preset/parse'
import type { JobOutcome } from '#core/experiment/results/cell'
import type { FoldOutput } from '#core/experiment/results/types'
import { dataSchema } from '#core/methods/plugins/schemas'
import { findingSchema } from '#core/report/wording/finding-schema'
import type { StoredDataset } from '#engine/store/datasets'
import type { NewExperiment } from '#engine/store/experiments'
import { identityOf, type SnapshotFacts } from '#engine/store/identity'
import type { StoredMethod } from '#engine/store/imported'
import { isInRange, recordOf } from '#engine/store/snapshot-record'
import type { SnapshotRecord, SnapshotStore } from '#engine/store/snapshots'
import type { Store } from '#engine/store/store'
import { withHash } from '../imported-scores'

const SNAPSHOT = 'the stored copy of a data set'
const JOB = "a job's result"
const METHOD = 'an imported method'

function ensure(holds: boolean, what: string): asserts holds {
  if (!holds) throw new Error(`${what} is not as Ballast wrote it`)
}

function parsed<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const result = schema.safeParse(value)
  ensure(result.success, what)
  return result.data
}

const texts = z.array(z.string())
const numeric = z.object({
  kind: z.literal('numeric'),
  name: z.string(),
  date: z.enum(DATE_KINDS).optional(),
})
const nominal = z.object({ kind: z.literal('nominal'), name: z.string(), categories: texts })
const answered = z.object({ answers: z.array(readOptionsSchema).min(1) })
const headerSchema = z
  .object({
    rows: z.int().min(1),
    partitionRepeats: z.int().min(0),
    classes: texts,
    columnNames: texts,
    classColumn: z.int().min(1),
    notes: z.array(findingSchema),
    reading: z.object({
      format: z.string(),
      testFile: z.string().optional(),
      identifiers: texts.optional(),
      unlabelledRows: z.int().min(0),
      doubts: z.array(findingSchema.refine((doubt) => answered.safeParse(doubt).success)),
    }),
    features: z.array(z.discriminatedUnion('kind', [numeric, nominal])),
    ignored: z.array(nominal).optional(),
    asWritten: z.array(nominal).optional(),
    hasLines: z.literal(true).optional(),
  })
  .refine(({ classColumn, columnNames }) => classColumn <= columnNames.length)

/** A snapshot's id is the hash of its content, so a changed value shows. */
export function checkSnapshot(
  snapshots: SnapshotStore,
  id: string,
): { dataset: Dataset; record: SnapshotRecord } {
  const header = snapshots.header(id)
  parsed(headerSchema, header, SNAPSHOT)
  // Before loading, which takes as much time and memory as the header asks for.
  const { rows, features, columnNames } = header
  const width = Math.max(features.length, columnNames.length)
  ensure(!isVast(rows, features.length) || rows * width <= mostCells(width), SNAPSHOT)
  ensure(snapshotBytes(header) === snapshots.byteCount(id), SNAPSHOT)
  const dataset = snapshots.load(id)
  const record = recordOf(dataset)
  ensure(record.id === id && isInRange(dataset), SNAPSHOT)
  return { dataset, record }
}

/** What a data set's results must agree with. */
interface GroundTruth {
  labels: Int32Array
  classCount: number
}

export interface CheckedExperiment {
  record: NewExperiment
  truths: GroundTruth[]
}

/** Snapshots that have passed their check. `add` throws at one that does not. */
interface CheckedSnapshots extends SnapshotFacts {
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
function checkDataset(stored: StoredDataset, values: Dataset): [StoredDataset, GroundTruth] {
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

const anyNumber = z.custom<number>((value) => typeof value === 'number')
const detail = z.string().max(LONGEST_DETAIL).optional()
const detailsSchema = z.strictObject({
  seconds: z.number().min(0).optional(),
  machine: detail,
  parameters: detail,
})
const outcomeSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('failed'), error: z.string() }),
  z.object({
    status: z.literal('done'),
    result: z.object({
      seconds: z.number().min(0),
      machine: detail,
      threshold: anyNumber,
      rounds: z.int().min(0).nullable(),
      notes: z.array(findingSchema),
      choices: z.record(
        z.string(),
        z.union([
          z.number(),
          z.string(),
          z.boolean(),
          z.record(z.string(), z.number()),
          dataSchema,
        ]),
      ),
    }),
  }),
])

type Tested = Pick<FoldOutput, 'rows' | 'actual' | 'scores'>

function testsRealRows({ rows, actual }: Tested, { labels }: GroundTruth): boolean {
  return (
    rows.length === actual.length &&
    rows.every((row, at) => labels[row] === actual[at] && (at === 0 || row > rows[at - 1]))
  )
}

function scoresEachRow({ rows, scores }: Tested, { classCount }: GroundTruth): boolean {
  return (
    scores.length === rows.length * (classCount === 2 ? 1 : classCount) &&
    scores.every((score) => score >= 0 && score <= 1)
  )
}

export function checkOutcome(outcome: JobOutcome, truth: GroundTruth): void {
  parsed(outcomeSchema, outcome, JOB)
  if (outcome.status === 'failed') return
  const { result } = outcome
  ensure(
    result.rows.length > 0 && testsRealRows(result, truth) && scoresEachRow(result, truth),
    JOB,
  )
}

export function checkMethod(method: StoredMethod, { record, truths }: CheckedExperiment): void {
  parsed(z.object({ name: z.string(), givenName: z.string() }), method, METHOD)
  ensure(withHash(method).hash === method.hash, METHOD)
  const planned = record.jobs.filter((job) => job.method === 0)
  const folds = method.datasets.flatMap((own, dataset) => own.map((one) => ({ ...one, dataset })))
  ensure(folds.length === planned.length, METHOD)
  for (const [at, one] of folds.entries()) {
    parsed(detailsSchema, one.details, METHOD)
    const truth = truths[one.dataset]
    const { dataset, repeat, fold } = planned[at]
    ensure(one.dataset === dataset && one.repeat === repeat && one.fold === fold, METHOD)
    ensure(testsRealRows(one, truth) && one.predicted.length === one.rows.length, METHOD)
    ensure(
      one.predicted.every((label) => label >= 0 && label < truth.classCount),
      METHOD,
    )
    ensure(one.scores.length === 0 || scoresEachRow(one, truth), METHOD)
  }
}
