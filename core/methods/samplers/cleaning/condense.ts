import { indices } from '#core/base/math'
import { squaredDistance } from '#core/methods/neighbours/distance'
import { neighboursAmong } from '#core/methods/neighbours/search'
import type { ClassRows } from '../targets'
import type { Cleaning } from './cleaner'

/** The store is indexed once for this many rows; what joins it meanwhile is scanned. */
const BLOCK_ROWS = 512

export function drawRow({ rows }: ClassRows, { context }: Cleaning): number {
  return rows[context.random.below(rows.length)]
}

/**
 * What a class is first judged by: the minority's rows and one of its own, drawn at random, which
 * comes last. The minority itself is set against all the other classes.
 */
export function startingStore(target: ClassRows, cleaning: Cleaning): number[] {
  const { labels, minorities } = cleaning
  const opponents = minorities.includes(target)
    ? indices(labels.length).filter((row) => labels[row] !== target.label)
    : minorities[0].rows
  return [...opponents, drawRow(target, cleaning)]
}

/**
 * One pass of Hart's rule: each of `rows` in turn joins `store` if the nearest row there is of
 * another class. Returns the rows that stayed out.
 */
export function condense(
  { labels, points }: Pick<Cleaning, 'labels' | 'points'>,
  store: number[],
  rows: Int32Array,
): Int32Array {
  const outside: number[] = []
  for (let start = 0; start < rows.length; start += BLOCK_ROWS) {
    const block = rows.subarray(start, start + BLOCK_ROWS)
    const indexed = store.length
    const found = neighboursAmong(points, Int32Array.from(store), block, 1)
    block.forEach((row, index) => {
      let nearest = found.rows[index]
      let least = found.squaredDistances[index]
      for (let at = indexed; at < store.length; at++) {
        const distance = squaredDistance(points, row, store[at])
        if (distance < least || (distance === least && store[at] < nearest)) {
          nearest = store[at]
          least = distance
        }
      }
      if (labels[nearest] === labels[row]) outside.push(row)
      else store.push(row)
    })
  }
  return Int32Array.from(outside)
}
