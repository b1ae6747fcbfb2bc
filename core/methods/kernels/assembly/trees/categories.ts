// Turns a nominal column into keys, by ordering the node's categories by one class's share or by
// sending each to a random side. A missing cell is one more category.
import { addReal, int, real, setInt, setReal } from './arrays'
import { MISSING_RANK } from './common'
import { below } from './random'
import { sortByValue } from './sort'
import { categorySlots, categoryWeights, localLabels, localWeights } from './workspace'
import { seenCategories, sortOrder, sortValues } from './workspace'

export const NO_KEY = -1
/** The key that the last call gave to missing cells, or NO_KEY if there were none. */
export let missingKey = NO_KEY

/** Gives each category a slot, in which it sums the weight of all its rows and of `label`'s. */
function tally(column: usize, rows: usize, count: i32, label: i32): i32 {
  let seen = 0
  for (let index = 0; index < count; index++) {
    const category = int(column, int(rows, index))
    // `categorySlots` holds the slot plus 1, and is all 0 between calls.
    let slot = int(categorySlots, category) - 1
    if (slot < 0) {
      slot = seen++
      setInt(categorySlots, category, seen)
      setInt(seenCategories, slot, category)
      setReal(categoryWeights, slot, 0)
      setReal(sortValues, slot, 0)
    }
    const weight = real(localWeights, index)
    addReal(categoryWeights, slot, weight)
    addReal(sortValues, slot, weight * f64(int(localLabels, index) === label))
  }
  return seen
}

/** Reads each row's key from `categorySlots`, and clears it. */
function writeKeys(keys: usize, column: usize, rows: usize, count: i32, seen: i32): void {
  for (let index = 0; index < count; index++) {
    setInt(keys, index, int(categorySlots, int(column, int(rows, index))))
  }
  missingKey = NO_KEY
  for (let slot = 0; slot < seen; slot++) {
    const category = int(seenCategories, slot)
    if (category === MISSING_RANK) missingKey = int(categorySlots, category)
    setInt(categorySlots, category, 0)
  }
}

export function categoryKeysByShare(
  keys: usize,
  column: usize,
  rows: usize,
  count: i32,
  label: i32,
): void {
  const seen = tally(column, rows, count, label)
  for (let slot = 0; slot < seen; slot++) {
    setReal(sortValues, slot, real(sortValues, slot) / real(categoryWeights, slot))
    setInt(sortOrder, slot, slot)
  }
  sortByValue(seen)

  for (let key = 0; key < seen; key++) {
    setInt(categorySlots, int(seenCategories, int(sortOrder, key)), key)
  }
  writeKeys(keys, column, rows, count, seen)
}

/** Keys of 0 and 1. Every way to part the node's categories in two is as likely as another. */
export function randomCategoryKeys(keys: usize, column: usize, rows: usize, count: i32): void {
  const seen = tally(column, rows, count, 0)
  let right: i32
  do {
    right = 0
    for (let slot = 0; slot < seen; slot++) {
      const side = below(2)
      setInt(categorySlots, int(seenCategories, slot), side)
      right += side
    }
  } while (seen > 1 && (right === 0 || right === seen))
  writeKeys(keys, column, rows, count, seen)
}
