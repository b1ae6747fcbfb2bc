import type { Finding } from '#core/base/findings/finding'
import { csvText } from '#core/formats/writers/write-dataset'

const ROWS_AT_A_TIME = 5000

export interface ScoredRows {
  classes: string[]
  /** The position of the class whose score is `score`. */
  positive: number
  predicted: Int32Array
  /** Of two classes, the positive one's score for each row. Of more, rows × classes. */
  scores: Float64Array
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

/** Programs read this, so a label such as -1 is written as it is, and no score is rounded. */
export function* predictionsCsv(scored: ScoredRows): Generator<string> {
  const labels = scored.classes.map(csvText)
  yield `row,predicted,${scoreHeadings(scored).map(csvText).join()}\n`
  for (let start = 0; start < scored.predicted.length; start += ROWS_AT_A_TIME) {
    const lineOf = (label: number, at: number): string =>
      `${start + at + 1},${labels[label]},${scoresAt(scored, start + at).join()}\n`
    yield Array.from(scored.predicted.subarray(start, start + ROWS_AT_A_TIME), lineOf).join('')
  }
}
