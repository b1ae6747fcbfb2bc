// The rows that are most often misclassified, from the stored predictions alone.
import { InputError } from '#core/base/errors'
import { indices } from '#core/base/math'
import { counted } from '#core/base/text'
import type { Origins } from '#core/data/origins'
import type { LabelledRows } from '#core/data/rows'
import { cellsAt } from '#core/data/summary'
import { positiveClass } from '#core/data/summary-types'
import { methodLabel, type ResultSource } from '#core/experiment/results/lookup'
import { predictionsOf } from '#core/experiment/results/predictions'
import type { FoldOutput } from '#core/experiment/results/types'
import { cellsToDiagnose, classPosition, type Diagnostic } from './subjects'

export const DEFAULT_TOP = 20
const MOST_LISTED_ROWS = 10_000
const MOST_LISTED_VALUES = 5_000_000

export const MISCLASSIFIED: Diagnostic = {
  whyNot: () => null,
  whyNone: 'Choose at least one method.',
}

export interface MisclassifiedRequest {
  dataset: number
  methods?: number[]
  /** Only the rows of this class. */
  class?: string
  top?: number
}

export interface MisclassifiedRow {
  /** From 1, as in the export of the scores. */
  row: number
  /** In the row's own file. Null where it is not known. */
  line: number | null
  /** They follow the report's `identifiers`, and are as the file has them. */
  identifiers: string[]
  class: string
  wrong: number
  tested: number
  /** The commonest wrong prediction. */
  takenFor: string
  /** Of two classes the positive one's score, and of more the row's own class's. */
  meanScore: number | null
  /** They follow `features`, and are null where a cell is missing. */
  values: (number | string | null)[]
}

export interface MisclassifiedReport {
  dataset: string
  methods: string[]
  /** Null with more than two classes. */
  positive: string | null
  /** The class to which the list and its two counts are confined, if any. */
  class: string | null
  testedRows: number
  misclassifiedRows: number
  identifiers: string[]
  features: string[]
  rows: MisclassifiedRow[]
  notes: string[]
}

/** What became of each row, over all the times that it was tested. */
class Tally {
  readonly tested: Int32Array
  readonly wrong: Int32Array
  private readonly scored: Int32Array
  private readonly scoreSums: Float64Array
  /** For each class, how often each row was wrongly taken for it. */
  private readonly mistakes: Map<number, number>[]

  constructor(private readonly data: LabelledRows) {
    const { length } = data.labels
    this.tested = new Int32Array(length)
    this.wrong = new Int32Array(length)
    this.scored = new Int32Array(length)
    this.scoreSums = new Float64Array(length)
    this.mistakes = data.classes.map(() => new Map<number, number>())
  }

  add(output: FoldOutput): void {
    const classCount = this.data.classes.length
    const { actual, predicted, scores } = predictionsOf(output, classCount)
    output.rows.forEach((row, at) => {
      this.tested[row]++
      if (scores) {
        this.scored[row]++
        this.scoreSums[row] += scores[classCount === 2 ? at : at * classCount + actual[at]]
      }
      if (predicted[at] === actual[at]) return
      this.wrong[row]++
      const mistakes = this.mistakes[predicted[at]]
      mistakes.set(row, (mistakes.get(row) ?? 0) + 1)
    })
  }

  meanScore(row: number): number | null {
    return this.scored[row] > 0 ? this.scoreSums[row] / this.scored[row] : null
  }

  /** The mean score of the row's own class. A row without scores comes last. */
  ownScore(row: number): number {
    const mean = this.meanScore(row)
    if (mean === null) return 1
    return this.data.classes.length === 2 && this.data.labels[row] === 0 ? 1 - mean : mean
  }

  takenFor(row: number): string {
    const counts = this.mistakes.map((byRow) => byRow.get(row) ?? 0)
    return this.data.classes[counts.indexOf(Math.max(...counts))]
  }
}

function checkSize(top: number, { features }: LabelledRows): void {
  const most = Math.min(MOST_LISTED_ROWS, Math.floor(MOST_LISTED_VALUES / features.length))
  if (top > most) throw new InputError(`At most ${most} rows can be listed, not ${top}.`)
}

/** `data` is the data set as the experiment ran on it. */
export function misclassifiedReport(
  { results, folds }: ResultSource,
  data: LabelledRows,
  { lines, identifiers }: Origins,
  { dataset, methods, class: label, top = DEFAULT_TOP }: MisclassifiedRequest,
): MisclassifiedReport {
  const { cells, notes } = cellsToDiagnose(results, MISCLASSIFIED, { datasets: [dataset], methods })
  const { name, summary } = results.datasets[dataset]
  const only = label === undefined ? null : classPosition(summary, label)
  checkSize(top, data)
  const tally = new Tally(data)
  for (const cell of cells) {
    for (const fold of folds(cell)) if (fold.status === 'done') tally.add(fold.result)
  }
  const { tested, wrong } = tally
  const candidates = indices(data.labels.length).filter(
    (row) => tested[row] > 0 && (only === null || data.labels[row] === only),
  )
  // By share first, since under a hold-out some rows are tested more often than others.
  const ranked = candidates
    .filter((row) => wrong[row] > 0)
    .sort(
      (a, b) =>
        wrong[b] * tested[a] - wrong[a] * tested[b] ||
        wrong[b] - wrong[a] ||
        tally.ownScore(a) - tally.ownScore(b) ||
        a - b,
    )
  const listed = ranked.subarray(0, top)
  const values = cellsAt(data.features, listed)
  const leftOut = `Rows are numbered without the ${counted(summary.leftOutRows, 'row')} of the file that the experiment left out.`
  return {
    dataset: name,
    methods: cells.map(({ method }) => methodLabel(results, method)),
    positive: positiveClass(summary),
    class: label ?? null,
    testedRows: candidates.length,
    misclassifiedRows: ranked.length,
    identifiers: identifiers.map((column) => column.name),
    features: data.features.map((column) => column.name),
    rows: Array.from(listed, (row, at) => ({
      row: row + 1,
      line: lines?.[row] ?? null,
      identifiers: identifiers.map((column) => column.cells[row]),
      class: data.classes[data.labels[row]],
      wrong: wrong[row],
      tested: tested[row],
      takenFor: tally.takenFor(row),
      meanScore: tally.meanScore(row),
      values: values[at],
    })),
    notes: summary.leftOutRows > 0 ? [...notes, leftOut] : notes,
  }
}
