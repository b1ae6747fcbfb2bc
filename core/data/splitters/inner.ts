// Splits within a fold's training rows. They make do with the rows that there are.
import type { Random } from '#core/base/random'
import { takeInts } from '../columns'
import { oneRowOfEachGroup } from '../groups'
import { classCounts } from '../rows'
import { splitterFor } from './catalogue'
import type { Split, SplitRows } from './splitter'

/** As many of the folds as the rows can fill, each with rows on both sides. */
export function crossValidation(rows: SplitRows, wanted: number, random: Random): Split[] {
  const splitter = splitterFor(rows)
  const folds = Math.min(wanted, splitter.mostFolds(rows))
  if (folds === 0) return []
  const splits = splitter.draw(rows, { folds }, random)
  return Array.from({ length: folds }, (_, fold) => splits(fold + 1)).filter(
    ({ training, test }) => training.length > 0 && test.length > 0,
  )
}

/** Null where one side would be empty. */
export function holdOut(rows: SplitRows, testShare: number, random: Random): Split | null {
  const split = splitterFor(rows).draw(rows, { testShare }, random)(1)
  return split.training.length > 0 && split.test.length > 0 ? split : null
}

export function holdsTwoClasses({ labels, classes }: SplitRows, rows: Int32Array): boolean {
  return classCounts({ labels: takeInts(labels, rows), classes }).filter(Boolean).length >= 2
}

/** Ascending. In time order, the first block is not among them. */
export function testedRows(splits: Split[]): Int32Array {
  const rows = new Int32Array(splits.reduce((count, { test }) => count + test.length, 0))
  let filled = 0
  for (const { test } of splits) {
    rows.set(test, filled)
    filled += test.length
  }
  return rows.sort()
}

/**
 * Folds on which settings can be compared: fewer than are wanted where a class could not be tested
 * in each, and none where two classes cannot be both learned and tested.
 */
export function innerSplits(training: SplitRows, wanted: number, random: Random): Split[] {
  const { groups } = training
  const sizes = groups
    ? oneRowOfEachGroup(training, groups).map(({ length }) => length)
    : classCounts(training)
  const splittable = sizes.filter((size) => size >= 2)
  if (splittable.length < 2) return []
  const splits = crossValidation(training, Math.min(wanted, ...splittable), random).filter(
    (split) => holdsTwoClasses(training, split.training),
  )
  return holdsTwoClasses(training, testedRows(splits)) ? splits : []
}

/** Puts each fold's values in the order of `testedRows`. A row may have several. */
export function inRowOrder(splits: Split[], byFold: Float64Array[]): Float64Array {
  const rows = testedRows(splits)
  const places = new Int32Array(rows[rows.length - 1] + 1)
  rows.forEach((row, place) => (places[row] = place))
  const width = byFold[0].length / splits[0].test.length
  const whole = new Float64Array(rows.length * width)
  splits.forEach(({ test }, fold) => {
    for (let at = 0; at < byFold[fold].length; at++) {
      whole[places[test[Math.floor(at / width)]] * width + (at % width)] = byFold[fold][at]
    }
  })
  return whole
}
