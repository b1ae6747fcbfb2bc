import { z } from 'zod'
import type { JobOutcome } from '#core/experiment/results/cell'
import type { FoldOutput } from '#core/experiment/results/types'
import { findingSchema } from '#core/report/wording/finding-schema'
import { withHash } from '../imported-scores'
import type { StoredMethod } from '#engine/store/imported'
import type { CheckedExperiment, Truth } from './check-experiment'
import { ensure, parsed } from './ensure'

const JOB = "a job's result"
const METHOD = 'an imported method'

const anyNumber = z.custom<number>((value) => typeof value === 'number')
const outcomeSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('failed'), error: z.string() }),
  z.object({
    status: z.literal('done'),
    result: z.object({
      seconds: z.number().min(0),
      threshold: anyNumber,
      rounds: z.int().min(0).nullable(),
      notes: z.array(findingSchema),
      choices: z.record(
        z.string(),
        z.union([z.number(), z.string(), z.boolean(), z.record(z.string(), z.number())]),
      ),
    }),
  }),
])

type Tested = Pick<FoldOutput, 'rows' | 'actual' | 'scores'>

function testsRealRows({ rows, actual }: Tested, { labels }: Truth): boolean {
  return (
    rows.length === actual.length &&
    rows.every((row, at) => labels[row] === actual[at] && (at === 0 || row > rows[at - 1]))
  )
}

function scoresEachRow({ rows, scores }: Tested, { classCount }: Truth): boolean {
  return (
    scores.length === rows.length * (classCount === 2 ? 1 : classCount) &&
    scores.every((score) => score >= 0 && score <= 1)
  )
}

export function checkOutcome(outcome: JobOutcome, truth: Truth): void {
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
