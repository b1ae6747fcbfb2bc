// A row of an experiment is explained by a model that was tested on it, and so never saw it.
import { InputError } from '#core/base/errors'
import { takeFeatures } from '#core/data/rows'
import { scoreRows } from '#core/experiment/job/fit-method'
import { fitJob, type Job, type JobData } from '#core/experiment/job/job'
import type { ResultSource } from '#core/experiment/results/lookup'
import { predictionsOf } from '#core/experiment/results/predictions'
import type { FoldOutput } from '#core/experiment/results/types'
import { cellsToDiagnose, importedReason, type Diagnostic } from '../diagnostics/subjects'
import type { ExplainChoices } from './choices'
import { explain } from './explain'
import { SAME_SCORE, subjectOfFit } from './subject'
import type { Explanation } from './types'

const REFITTED: Diagnostic = {
  whyNot: (method) => ('imported' in method ? importedReason(method) : null),
  whyNone: 'Ballast cannot train an imported method again, so it cannot explain its scores.',
}

/** `dataset` and `method` are positions from 0. The others count from 1. */
export interface HeldOutPlace extends Pick<Job, 'repeat' | 'fold'> {
  dataset: number
  method: number
  row: number
}

/** One time that a row was tested. */
export interface HeldOutTest extends HeldOutPlace {
  actual: string
  predicted: string
  /** The score of the row's own class. */
  ownScore: number
}

/** The most surely wrong comes first. Imported methods are left out, unless there is no other. */
export function heldOutTests(
  { results, folds }: ResultSource,
  { dataset, row, methods: asked }: { dataset: number; row: number; methods?: number[] },
): HeldOutTest[] {
  const own = asked?.filter((at) => !('imported' in (results.preset.methods[at] ?? {})))
  const methods = own?.length ? own : asked
  const { cells } = cellsToDiagnose(results, REFITTED, { datasets: [dataset], methods })
  const { classes, rows } = results.datasets[dataset].summary
  if (row > rows) throw new InputError(`There is no row ${row}. The last one is ${rows}.`)
  const count = classes.length
  const tests = cells.flatMap((cell) =>
    folds(cell).flatMap((stored): HeldOutTest[] => {
      const at = stored.status === 'done' ? stored.result.rows.indexOf(row - 1) : -1
      if (stored.status !== 'done' || at < 0) return []
      const { scores } = stored.result
      const { actual, predicted } = predictionsOf(stored.result, count)
      const ofTwo = actual[at] === 0 ? 1 - scores[at] : scores[at]
      return [
        {
          ...{ dataset, method: cell.method, row, repeat: stored.repeat, fold: stored.fold },
          actual: classes[actual[at]].label,
          predicted: classes[predicted[at]].label,
          ownScore: count === 2 ? ofTwo : scores[at * count + actual[at]],
        },
      ]
    }),
  )
  if (tests.length === 0) {
    throw new InputError(`Row ${row} is in no test fold, so it has no held-out score to explain.`)
  }
  const isRight = ({ actual, predicted }: HeldOutTest): number => Number(actual === predicted)
  return tests.sort((a, b) => isRight(a) - isRight(b) || a.ownScore - b.ownScore)
}

/** Fits the fold's model again, and refuses it unless it gives all the `stored` scores. */
export function explainHeldOut(
  data: JobData,
  job: Job,
  stored: Pick<FoldOutput, 'rows' | 'scores'>,
  { row, ...choices }: ExplainChoices & { row: number },
): Explanation {
  if (!stored.rows.includes(row - 1)) throw new InputError(`That fold did not test row ${row}.`)
  const { fitted, training } = fitJob(data, job)
  const { features, classes } = data.data
  const scores = scoreRows(fitted, takeFeatures(features, stored.rows), classes.length)
  if (scores.some((score, at) => Math.abs(score - stored.scores[at]) > SAME_SCORE)) {
    throw new InputError(
      "Fitted again, this fold's model does not give the stored scores, so it cannot explain them. Either its algorithm has changed since the run, and you can run the experiment again, or it is a plugin that ignores its seed.",
    )
  }
  const request = { ...choices, rows: Int32Array.of(row - 1), followsPrediction: true }
  return explain(subjectOfFit(fitted, training, job.seed), features, request)
}
