import { firstEqualRows } from '#core/data/equal-rows'
import type { LabelledRows } from '#core/data/rows'
import type { Profile } from './types'

export function countDuplicates(
  data: LabelledRows,
): Pick<Profile, 'duplicateRows' | 'conflictingRows'> {
  const firsts = firstEqualRows(data)
  const disputed = new Uint8Array(firsts.length)
  let duplicateRows = 0
  let conflictingRows = 0
  for (let row = 0; row < firsts.length; row++) {
    if (firsts[row] !== row) duplicateRows++
    if (data.labels[firsts[row]] !== data.labels[row]) disputed[firsts[row]] = 1
  }
  for (let row = 0; row < firsts.length; row++) conflictingRows += disputed[firsts[row]]
  return { duplicateRows, conflictingRows }
}
