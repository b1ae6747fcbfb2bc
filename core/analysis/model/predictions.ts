import type { Finding } from '#core/base/findings/finding'
import { distinctNames } from '#core/base/text'
import { headingsBeside } from '#core/data/origins'
import { csvText } from '#core/data/write-dataset'
import { scoreRows } from '#core/experiment/job/fit-method'
import { decide } from '#core/experiment/results/predictions'
import type { SavedModel } from './model-file'
import type { Carried } from './new-rows/carried'
import type { NewRows } from './new-rows/read-new-rows'

const ROWS_AT_A_TIME = 5000
const OWN_HEADINGS = ['row', 'predicted', 'probability', 'line', 'actual']

export interface ScoredRows {
  classes: string[]
  /** The position of the class whose score is `score`. */
  positive: number
  predicted: Int32Array
  /** Of two classes, the positive one's score for each row. Of more, rows × classes. */
  scores: Float64Array
  carried: Carried
  notes: Finding[]
}

export function scoreHeadings({ classes }: ScoredRows): string[] {
  return ['score', ...(classes.length > 2 ? classes.map((label) => `score_${label}`) : [])]
}

/** The numbers under `scoreHeadings`, for a row from 0. */
export function scoresAt({ classes, positive, scores }: ScoredRows, row: number): number[] {
  if (classes.length === 2) return [scores[row]]
  const own = scores.subarray(row * classes.length, (row + 1) * classes.length)
  return [own[positive], ...own]
}

/** Of the columns that follow the scores. */
export function carriedHeadings(scored: ScoredRows): string[] {
  const { actual, identifiers, others } = scored.carried
  const own = new Set([...OWN_HEADINGS, ...scoreHeadings(scored)].map((name) => name.toLowerCase()))
  const names = distinctNames([...identifiers, ...others].map(({ name }) => name))
  return ['line', ...(actual ? ['actual'] : []), ...headingsBeside((name) => own.has(name), names)]
}

/** The cells under `carriedHeadings`, for a row from 0. */
export function carriedAt({ carried }: ScoredRows, row: number): string[] {
  const { lines, actual, identifiers, others } = carried
  const texts = [...identifiers, ...others].map(({ cells }) => cells[row])
  return [String(lines?.[row] ?? ''), ...(actual ? [actual[row]] : []), ...texts]
}

/** Programs read this, so a label such as -1 is written as it is, and no score is rounded. */
export function* predictionsCsv(scored: ScoredRows): Generator<string> {
  const labels = scored.classes.map(csvText)
  yield `row,predicted,${[...scoreHeadings(scored), ...carriedHeadings(scored)].map(csvText).join()}\n`
  for (let start = 0; start < scored.predicted.length; start += ROWS_AT_A_TIME) {
    const lineOf = (label: number, at: number): string =>
      `${start + at + 1},${labels[label]},${scoresAt(scored, start + at).join()},${carriedAt(
        scored,
        start + at,
      )
        .map(csvText)
        .join()}\n`
    yield Array.from(scored.predicted.subarray(start, start + ROWS_AT_A_TIME), lineOf).join('')
  }
}

export function scoreNewRows({ card, ...fitted }: SavedModel, rows: NewRows): ScoredRows {
  const classes = card.classes.map(({ label }) => label)
  const threshold = card.threshold ?? NaN
  const scores = scoreRows({ ...fitted, threshold }, rows.features, classes.length)
  const predicted = decide(scores, threshold, classes.length)
  const { carried, notes } = rows
  return { classes, positive: classes.indexOf(card.positive), predicted, scores, carried, notes }
}
