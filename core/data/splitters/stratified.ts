import { shuffle } from '#core/base/random'
import { classesByFirstRow } from '../rows'
import { splitAt, type Splitter } from './splitter'

/** Each side keeps at least one row of a class that has two. */
function heldOutCount(classSize: number, testShare: number): number {
  return Math.min(classSize - 1, Math.max(1, Math.round(classSize * testShare)))
}

/** Shuffles each class, and deals its rows out to the folds. */
export const stratified: Splitter = {
  suits: ({ groups, times }) => !groups && !times,
  mostFolds: ({ labels }) => labels.length,
  draw(data, size, random) {
    const folds = new Int32Array(data.labels.length)
    let dealt = 0
    for (const rows of classesByFirstRow(data)) {
      shuffle(rows, random)
      if ('testShare' in size) {
        for (const row of rows.subarray(0, heldOutCount(rows.length, size.testShare)))
          folds[row] = 1
      } else {
        // The deal runs on from class to class, which keeps the folds' sizes within one row.
        for (const row of rows) folds[row] = 1 + (dealt++ % size.folds)
      }
    }
    return (fold) => splitAt(folds, fold)
  },
}
