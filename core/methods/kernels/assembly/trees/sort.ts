import { fillInts, int, intAddress, real, realAddress, setInt, setReal } from './arrays'
import { MISSING_RANK, MOST_DIGIT_BITS } from './common'
import { digitCounts, levelCounts, levels, links, ranks, rowCount, sortOrder } from './workspace'
import { sortSpare, sortValues } from './workspace'

const INSERTION_LIMIT = 24

function insertionSort(order: usize, count: i32): void {
  const values = sortValues
  for (let sorted = 1; sorted < count; sorted++) {
    const index = int(order, sorted)
    const value = real(values, index)
    let place = sorted
    for (; place > 0 && real(values, int(order, place - 1)) > value; place--) {
      setInt(order, place, int(order, place - 1))
    }
    setInt(order, place, index)
  }
}

function tick(count: usize): void {
  store<u32>(count, load<u32>(count) + 4)
}

/** One pass of a radix sort by the keys in `links`. `counts` has the bytes that each digit takes. */
function scatter(from: usize, to: usize, count: i32, counts: usize, shift: i32, digits: i32): void {
  const keys = links
  for (let digit = 0, next = to as i32; digit < digits; digit++) {
    const size = int(counts, digit)
    setInt(counts, digit, next)
    next += size
  }
  for (let at = from; at < intAddress(from, count); at += 4) {
    const index = load<i32>(at)
    const cursor = intAddress(counts, (int(keys, index) >> shift) & (digits - 1))
    const slot = load<u32>(cursor)
    store<i32>(slot, index)
    store<u32>(cursor, slot + 4)
  }
}

/** Sorts by each value's place on an even scale over their range. False if all are equal. */
function sortRoughly(order: usize, count: i32): bool {
  const values = sortValues
  const keys = links
  const end = intAddress(order, count)
  let lows = f64x2.splat(Infinity)
  let highs = f64x2.splat(-Infinity)
  for (let at = order; at < end; at += 4) {
    const value = f64x2.splat(real(values, load<i32>(at)))
    lows = f64x2.pmin(lows, value)
    highs = f64x2.pmax(highs, value)
  }
  const low = f64x2.extract_lane(lows, 0)
  const high = f64x2.extract_lane(highs, 0)
  if (low === high) return false
  // The range of two finite numbers can overflow.
  const scale: f64 = high - low === Infinity ? 0.5 : 1
  const origin = low * scale
  const range = high * scale - origin
  const bits = min((38 - clz(count)) >> 1, MOST_DIGIT_BITS)
  const digits = 1 << bits
  const steps = f64(digits * digits - 1)
  const lowCounts = digitCounts
  const highCounts = intAddress(lowCounts, digits)
  fillInts(lowCounts, intAddress(highCounts, digits), 0)
  for (let at = order; at < end; at += 4) {
    const index = load<i32>(at)
    const place = ((real(values, index) * scale - origin) / range) * steps
    // Adding 2⁵² rounds to a whole number, and leaves it in the lowest bits.
    const key = reinterpret<i64>(place + 4503599627370496.0) as i32
    setInt(keys, index, key)
    tick(intAddress(lowCounts, key & (digits - 1)))
    tick(intAddress(highCounts, key >> bits))
  }
  scatter(order, sortSpare, count, lowCounts, 0, digits)
  scatter(sortSpare, order, count, highCounts, bits, digits)
  return true
}

function sortPart(order: usize, count: i32): void {
  if (count <= INSERTION_LIMIT) return insertionSort(order, count)
  if (!sortRoughly(order, count)) return
  const values = sortValues
  const keys = links
  const end = intAddress(order, count)
  let previous = -Infinity
  for (let at = order; at < end; at += 4) {
    if (real(values, load<i32>(at)) < previous) {
      // Values that shared a place are out of order. They are sorted on a scale of their own.
      const key = int(keys, load<i32>(at))
      let first = at - 4
      while (first > order && int(keys, load<i32>(first - 4)) === key) first -= 4
      while (at + 4 < end && int(keys, load<i32>(at, 4)) === key) at += 4
      sortPart(first, (((at - first) >> 2) as i32) + 1)
      // The next search backwards must not take the new keys for its own.
      setInt(keys, load<i32>(at), key)
    }
    previous = real(values, load<i32>(at))
  }
}

/** Stably sorts the first `count` of `sortOrder`, which are positions in `sortValues`. */
export function sortByValue(count: i32): void {
  sortPart(sortOrder, count)
}

export function ranksOf(feature: i32): usize {
  return intAddress(ranks, feature * rowCount)
}

export function valueOf(feature: i32, rank: i32): f64 {
  return real(realAddress(levels, feature * rowCount), rank - 1)
}

/** Ranks the column in `sortValues` from 1, with equal values sharing a rank, and lists its levels. */
export function rankColumn(feature: i32): void {
  const column = ranksOf(feature)
  const values = sortValues
  const order = sortOrder
  let present = 0
  for (let row = 0, rows = rowCount; row < rows; row++) {
    if (isNaN(real(values, row))) setInt(column, row, MISSING_RANK)
    else setInt(order, present++, row)
  }
  sortByValue(present)

  const distinct = realAddress(levels, feature * rowCount)
  let rank = 0
  let previous: f64 = NaN
  for (let place = 0; place < present; place++) {
    const row = int(order, place)
    const value = real(values, row)
    rank += i32(value !== previous)
    setReal(distinct, rank - 1, value)
    setInt(column, row, rank)
    previous = value
  }
  setInt(levelCounts, feature, rank)
}
