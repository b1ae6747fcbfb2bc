// Rows with equal inputs are either copies, which leak across folds, or chance repeats among few
// possible rows, which do not.
import type { Column } from './columns'
import { firstEqualRows } from './equal-rows'
import { groupSizes } from './groups'
import { ListedColumn } from './listed-column'
import type { LabelledRows } from './rows'

/** Equal rows are copies where they are this many times as common as independent columns make them. */
const TIMES_CHANCE = 10
/** However small a fold is, a set of this size is no common value. */
const ALWAYS_TOGETHER = 10

const pairsAmong = (count: number): number => (count * (count - 1)) / 2

function agreeingPairs({ values }: Column): number {
  const sorted = values.slice().sort()
  let [pairs, run] = [0, 0]
  for (let row = 1; row < sorted.length; row++) {
    // Missing numbers are sorted last, and agree.
    const agrees = sorted[row] === sorted[row - 1] || Number.isNaN(sorted[row - 1])
    run = agrees ? run + 1 : 0
    pairs += run
  }
  return pairs
}

/** For each row, the first of its copies. Null where no rows are equal, or only by chance. */
export function findCopies(data: LabelledRows): Int32Array | null {
  if (data.features.length === 0) return null
  const firsts = firstEqualRows(data)
  const seen = groupSizes(firsts).reduce((pairs, size) => pairs + pairsAmong(size), 0)
  if (seen === 0) return null
  const allPairs = pairsAmong(firsts.length)
  let expected = allPairs
  for (const column of ListedColumn.inTurn(data.features)) {
    expected *= agreeingPairs(column) / allPairs
    // Each further column only lowers it.
    if (seen > TIMES_CHANCE * expected) return firsts
  }
  return null
}

/** A set larger than half a fold is a common value, such as a row of zeros. */
export function largestSetOfCopies(foldRows: number): number {
  return Math.max(foldRows / 2, ALWAYS_TOGETHER)
}

/** The rows of a common value stand alone again. */
export function withoutCommonValues(copies: Int32Array, foldRows: number): Int32Array {
  const [sizes, largest] = [groupSizes(copies), largestSetOfCopies(foldRows)]
  return copies.map((first, row) => (sizes[first] > largest ? row : first))
}

/** Each size that a set of copies has, with the number of such sets. */
export function copySets(copies: Int32Array | null): [size: number, sets: number][] {
  const sets = new Map<number, number>()
  for (const size of copies ? groupSizes(copies) : []) {
    if (size > 1) sets.set(size, (sets.get(size) ?? 0) + 1)
  }
  return [...sets].sort(([a], [b]) => a - b)
}
