// A fixed number of rows of the kernel matrix. The one used longest ago makes way.
import { paddedRows, queryRow, similarities } from './similarity'

// f64[slot][row]
let lines: usize = 0
// i32[row]: its slot + 1, or 0.
let slotOfRow: usize = 0
// i32[slot][its row, when it was last used]
let slots: usize = 0
let slotCount: i32 = 0
let filled: i32 = 0
let clock: i32 = 0

/** It needs two slots or more, so that both rows of a pair are held at once. */
export function setCache(linesAt: usize, slotOfRowAt: usize, slotsAt: usize, count: i32): void {
  lines = linesAt
  slotOfRow = slotOfRowAt
  slots = slotsAt
  slotCount = count
}

function lastUse(slot: i32): i32 {
  return load<i32>(slots + slot * 8, 4)
}

function freeSlot(): i32 {
  if (filled < slotCount) return filled++
  let oldest = 0
  for (let slot = 1; slot < slotCount; slot++) if (lastUse(slot) < lastUse(oldest)) oldest = slot
  store<i32>(slotOfRow + load<i32>(slots + oldest * 8) * 4, 0)
  return oldest
}

/** The address of the row's similarity to every row. */
export function lineOf(row: i32): usize {
  let slot = load<i32>(slotOfRow + row * 4) - 1
  if (slot < 0) {
    slot = freeSlot()
    store<i32>(slotOfRow + row * 4, slot + 1)
    store<i32>(slots + slot * 8, row)
    queryRow(row)
    similarities(lines + slot * paddedRows * 8)
  }
  store<i32>(slots + slot * 8, ++clock, 4)
  return lines + slot * paddedRows * 8
}
