import type { ExperimentResults } from '#core/experiment/results/types'
import { classCell, withConfusion } from '../experiment/results/class-cells'
import { experiment } from './experiments'

/** Adds a data set with these confusion matrices as its folds, under every method. */
export function addClasses(
  results: ExperimentResults,
  name: string,
  labels: string[],
  folds: number[][][],
): ExperimentResults {
  const rows = folds.map(withConfusion)
  const actual = rows.flatMap((fold) => fold.actual)
  const classes = labels.map((label, at) => ({
    label,
    count: actual.filter((own) => own === at).length,
  }))
  const summary = {
    ...results.datasets[0].summary,
    classes,
    rows: actual.length,
    positive: labels[2],
  }
  const dataset = results.datasets.push({ name, summary }) - 1
  results.cells.push(...results.preset.methods.map((_, method) => classCell(rows, dataset, method)))
  return results
}

/** Two folds of `claims` (two classes), `pets` (three) and `rare` (three, one of a single row). */
export function mixedClasses(): ExperimentResults {
  const results = experiment(['claims'], ['A'], () => [
    [1, 1, 0, 4],
    [2, 0, 1, 3],
  ])
  addClasses(
    results,
    'pets',
    ['cat', 'dog', '=fox'],
    [
      [
        [2, 0, 0],
        [1, 1, 0],
        [0, 0, 1],
      ],
      [
        [2, 0, 0],
        [0, 2, 0],
        [1, 0, 0],
      ],
    ],
  )
  return addClasses(
    results,
    'rare',
    ['cat', 'elk', 'owl'],
    [
      [
        [2, 0, 0],
        [1, 1, 0],
        [1, 0, 0],
      ],
      [
        [2, 0, 0],
        [0, 2, 0],
        [0, 0, 0],
      ],
    ],
  )
}
