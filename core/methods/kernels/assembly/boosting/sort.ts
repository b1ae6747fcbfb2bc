// An item is eight bytes: a row in its low half, and in its high half a key that orders as a u32.
import { SORT_COUNT_BYTES, WIDE_DIGITS } from './common'

const NARROW_DIGITS: usize = 256
/** Below this, going through the counts of wide digits costs more than a fourth pass. */
const FEW_ITEMS_BYTES: usize = 8 * 1024

function countAt(counts: usize, digits: usize, key: u32, shift: u32): usize {
  return counts + (((key >> shift) & (digits - 1)) << 2)
}

function tick(count: usize): void {
  store<u32>(count, load<u32>(count) + 8)
}

function scatter(
  source: usize,
  target: usize,
  bytes: usize,
  counts: usize,
  digits: usize,
  shift: u32,
): void {
  let next = target
  for (let count = counts, end = counts + (digits << 2); count < end; count += 4) {
    const size = load<u32>(count)
    store<u32>(count, next)
    next += size
  }
  for (let at = source; at < source + bytes; at += 8) {
    const cursor = countAt(counts, digits, load<u32>(at, 4), shift)
    const slot = load<u32>(cursor)
    store<u64>(slot, load<u64>(at))
    store<u32>(cursor, slot + 8)
  }
}

function sortFew(items: usize, sorted: usize, bytes: usize, counts: usize): void {
  memory.copy(sorted, items, bytes)
  for (let shift: u32 = 0; shift < 32; shift += 8) {
    const source = shift & 8 ? items : sorted
    memory.fill(counts, 0, NARROW_DIGITS << 2)
    for (let at = source; at < source + bytes; at += 8) {
      tick(countAt(counts, NARROW_DIGITS, load<u32>(at, 4), shift))
    }
    scatter(source, shift & 8 ? sorted : items, bytes, counts, NARROW_DIGITS, shift)
  }
}

/** A stable sort into `sorted`, which overwrites `items`. `counts` has SORT_COUNT_BYTES. */
export function sortItems(items: usize, sorted: usize, bytes: usize, counts: usize): void {
  if (bytes < FEW_ITEMS_BYTES) return sortFew(items, sorted, bytes, counts)
  const middleCounts = counts + (WIDE_DIGITS << 2)
  const highCounts = middleCounts + (WIDE_DIGITS << 2)
  memory.fill(counts, 0, SORT_COUNT_BYTES)
  for (let at = items; at < items + bytes; at += 8) {
    const key = load<u32>(at, 4)
    tick(countAt(counts, WIDE_DIGITS, key, 0))
    tick(countAt(middleCounts, WIDE_DIGITS, key, 11))
    tick(countAt(highCounts, WIDE_DIGITS, key, 22))
  }
  scatter(items, sorted, bytes, counts, WIDE_DIGITS, 0)
  scatter(sorted, items, bytes, middleCounts, WIDE_DIGITS, 11)
  scatter(items, sorted, bytes, highCounts, WIDE_DIGITS, 22)
}

/** Orders as the float does whose high word this is: negatives inverted, the sign bit flipped. */
export function keyOf(highWord: i32): u32 {
  return highWord ^ ((highWord >> 31) | (1 << 31))
}

/** Fills `ordered` with the items' values, and mends both where the keys left them out of order. */
function gatherInOrder(values: usize, items: usize, ordered: usize, bytes: usize): bool {
  let movesLeft = <i32>(bytes >> 3)
  let highest = -Infinity
  for (let next: usize = 0; next < bytes; next += 8) {
    const row = load<u32>(items + next)
    const value = load<f64>(values + (row << 3))
    if (value >= highest) {
      store<f64>(ordered + next, (highest = value))
      continue
    }
    let at = next
    for (; at > 0 && load<f64>(ordered + at - 8) > value; at -= 8) {
      store<f64>(ordered + at, load<f64>(ordered + at - 8))
      store<u32>(items + at, load<u32>(items + at - 8))
    }
    store<f64>(ordered + at, value)
    store<u32>(items + at, row)
    movesLeft -= <i32>((next - at) >> 3)
    if (movesLeft < 0) return false
  }
  return true
}

/** Makes an item for each row of `from`, keyed by one half of its value. */
function rekey(values: usize, from: usize, items: usize, bytes: usize, isHighHalf: bool): void {
  for (let at: usize = 0; at < bytes; at += 8) {
    const row = load<u32>(from + at)
    const high = load<i32>(values + (row << 3), 4)
    store<u32>(items + at, row)
    store<u32>(
      items + at,
      isHighHalf ? keyOf(high) : load<i32>(values + (row << 3)) ^ (high >> 31),
      4,
    )
  }
}

/**
 * Writes the values that are not missing to `ordered`, ascending, and their rows to `items`.
 * Returns their number.
 */
export function sortValues(
  values: usize,
  rowCount: u32,
  ordered: usize,
  items: usize,
  counts: usize,
): i32 {
  let next = ordered
  for (let row: u32 = 0; row < rowCount; row++) {
    if (isNaN(load<f64>(values + (row << 3)))) continue
    store<u32>(next, row)
    store<u32>(next, keyOf(load<i32>(values + (row << 3), 4)), 4)
    next += 8
  }
  const bytes = next - ordered
  // The high halves tell most measurements apart, and leave little to put right.
  sortItems(ordered, items, bytes, counts)
  if (!gatherInOrder(values, items, ordered, bytes)) {
    rekey(values, items, ordered, bytes, false)
    sortItems(ordered, items, bytes, counts)
    rekey(values, items, ordered, bytes, true)
    sortItems(ordered, items, bytes, counts)
    gatherInOrder(values, items, ordered, bytes)
  }
  return <i32>(bytes >> 3)
}
