// The common tree has two classes, Gini's index and rows that count only by how often they were
// drawn. On fewer than 2¹⁶ rows, its rows, keys and weights all fit in 16 bits, eight to a vector.
// A list holds one class's rows of a node, so that no label is ever looked up.
import { PADDING, SHORT_PACKS_LENGTH } from '../common'
import { shortPacks } from '../workspace'

export function shortAddress(array: usize, index: i32): usize {
  return array + ((index as usize) << 1)
}

export function pad(keys: usize, count: i32): void {
  v128.store(shortAddress(keys, count), i16x8.splat(PADDING as i16))
}

function cellOf(column: usize, row: u16): usize {
  return column + ((row as usize) << 1)
}

/** keys[i] = column[rows[i]]. The rest of the last vector of `rows` must be valid too. */
export function gatherKeys(keys: usize, column: usize, rows: usize, count: i32): void {
  for (let at: usize = 0; at < (count as usize) << 1; at += 16) {
    const from = rows + at
    let eight = v128.load32_zero(cellOf(column, load<u16>(from)))
    eight = v128.load16_lane(cellOf(column, load<u16>(from, 2)), eight, 1)
    eight = v128.load16_lane(cellOf(column, load<u16>(from, 4)), eight, 2)
    eight = v128.load16_lane(cellOf(column, load<u16>(from, 6)), eight, 3)
    eight = v128.load16_lane(cellOf(column, load<u16>(from, 8)), eight, 4)
    eight = v128.load16_lane(cellOf(column, load<u16>(from, 10)), eight, 5)
    eight = v128.load16_lane(cellOf(column, load<u16>(from, 12)), eight, 6)
    eight = v128.load16_lane(cellOf(column, load<u16>(from, 14)), eight, 7)
    v128.store(keys + at, eight)
  }
}

/** The lowest of eight keys. */
export function lowestLane(keys: v128): i32 {
  const four = i16x8.min_s(keys, i32x4.shuffle(keys, keys, 2, 3, 0, 1))
  const two = i16x8.min_s(four, i32x4.shuffle(four, four, 1, 0, 3, 2))
  return i16x8.extract_lane_s(i16x8.min_s(two, i32x4.shr_u(two, 16)), 0)
}

/** The sum of eight weights. No sum over a sample overflows 16 bits. */
function sumOfLanes(weights: v128): i32 {
  const four = i16x8.add(weights, i32x4.shuffle(weights, weights, 2, 3, 0, 1))
  const two = i16x8.add(four, i32x4.shuffle(four, four, 1, 0, 3, 2))
  return i16x8.extract_lane_u(i16x8.add(two, i32x4.shr_u(two, 16)), 0)
}

/** The ends of the range that was last measured. */
export let lowest = 0
export let highest = 0

export function measureKeys(keys: usize, count: i32): void {
  let low = i16x8.splat(PADDING as i16)
  let mirrored = low
  // Subtracting from this reverses the order of the keys, and leaves the padding last.
  const mirror = i16x8.splat(-2)
  for (let at = keys; at < shortAddress(keys, count); at += 16) {
    low = i16x8.min_s(low, v128.load(at))
    mirrored = i16x8.min_s(mirrored, i16x8.sub(mirror, v128.load(at)))
  }
  lowest = inline.always(lowestLane(low))
  highest = -2 - inline.always(lowestLane(mirrored))
}

/** For each set of eight lanes, works out the byte order that moves them to the front. */
export function preparePacks(): void {
  for (let lanes = 0; 8 * lanes < SHORT_PACKS_LENGTH; lanes++) {
    for (let rest = lanes, place = 8 * lanes; rest !== 0; rest &= rest - 1) {
      store<u16>(shortAddress(shortPacks, place++), 0x0100 + ctz(rest) * 0x0202)
    }
  }
}

/** The weight of the keys that the last narrowing left out for being too low. */
export let weightBelow = 0

/** Copies the keys from `low` to `high`, with their weights, and counts them. */
export function narrow(
  keys: usize,
  weights: usize,
  count: i32,
  low: i32,
  high: i32,
  keptKeys: usize,
  keptWeights: usize,
): i32 {
  const packs = shortPacks
  const lows = i16x8.splat(low as i16)
  const limits = i16x8.splat((high + 1) as i16)
  let below = i16x8.splat(0)
  let kept: usize = 0
  for (let at: usize = 0; at < (count as usize) << 1; at += 16) {
    const eight = v128.load(keys + at)
    const weight = v128.load(weights + at)
    const isBelow = i16x8.gt_s(lows, eight)
    const lanes = i16x8.bitmask(v128.xor(isBelow, i16x8.gt_s(limits, eight)))
    const order = v128.load(packs + ((lanes as usize) << 4))
    below = i16x8.add(below, v128.and(weight, isBelow))
    // A whole vector is written each time, and the next one overwrites what did not belong.
    v128.store(keptKeys + kept, i8x16.relaxed_swizzle(eight, order))
    v128.store(keptWeights + kept, i8x16.relaxed_swizzle(weight, order))
    kept += popcnt(lanes) << 1
  }
  pad(keptKeys + kept, 0)
  weightBelow = inline.always(sumOfLanes(below))
  return (kept >> 1) as i32
}
