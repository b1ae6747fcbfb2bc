// Whether a cell shows its mean or its pooled value, and what must be said beside it.
import { counted, quoted } from '#core/base/text'
import type { Cell, ExperimentResults } from '#core/experiment/result-types'
import { schemeOn } from '#core/experiment/scheme'
import { averagingNotes, pooledNotes } from '#core/metrics/summarise'

export type Averaging = 'mean' | 'pooled'

export const AVERAGING_RULES: Record<Averaging, string> = {
  mean: 'Values are the mean ± sample standard deviation over the test folds.',
  pooled: "Values are pooled: computed once from all the test folds' predictions taken together.",
}

/** To follow "since": why too few folds hold all of a data set's many classes. Null if all can. */
export function scarcity({ preset, datasets }: ExperimentResults, dataset: number): string | null {
  const { summary } = datasets[dataset]
  if (summary.classes.length <= 2) return null
  const { folds } = schemeOn(preset.validation, summary)
  const { label, count } = summary.classes.reduce((a, b) => (b.count < a.count ? b : a))
  if (count >= folds) return null
  return `the class ${quoted(label)} has ${counted(count, 'row')}, fewer than the ${folds} folds`
}

export function averagingOn(
  results: ExperimentResults,
  dataset: number,
  asked: Averaging,
): Averaging {
  return scarcity(results, dataset) === null ? asked : 'pooled'
}

/** Everything that qualifies a cell's numbers when this averaging is asked for. */
export function cellNotes(results: ExperimentResults, cell: Cell, asked: Averaging): string[] {
  if (cell.status !== 'done') return cell.notes
  const reason = scarcity(results, cell.dataset)
  if (asked === 'mean' && reason === null) return [...cell.notes, ...averagingNotes(cell)]
  const labels = results.datasets[cell.dataset].summary.classes.map(({ label }) => label)
  return [
    ...(asked === 'mean' ? [`Tables show pooled values, not means, since ${reason}.`] : []),
    ...cell.notes,
    ...pooledNotes(cell, labels),
  ]
}
