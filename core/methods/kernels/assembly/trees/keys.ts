// Keys put a node's rows in the order to be cut: keys[i] belongs to its i-th row. An array of
// keys has room past its end, so that it can be read four at a time.
import { fourInts, int, intAddress, laneMax, laneMin, laneSum, setInt } from './arrays'

/** The two keys that were last found: the ends of a range, or the sides of a gap. */
export let lowKey = 0
export let highKey = 0

function pad(keys: usize, count: i32, key: i32): void {
  v128.store(intAddress(keys, count), i32x4.splat(key))
}

export function replaceKey(keys: usize, count: i32, old: i32, replacement: i32): void {
  for (let index = 0; index < count; index++) {
    const key = int(keys, index)
    setInt(keys, index, select(replacement, key, key === old))
  }
}

/** Finds the lowest and the highest key. */
export function measureRange(keys: usize, count: i32): void {
  let low = i32x4.splat(int(keys, 0))
  let high = low
  pad(keys, count, int(keys, 0))
  for (let index = 0; index < count; index += 4) {
    const four = fourInts(keys, index)
    low = i32x4.min_s(low, four)
    high = i32x4.max_s(high, four)
  }
  lowKey = inline.always(laneMin(low))
  highKey = inline.always(laneMax(high))
}

/** Finds the nearest key on each side of a cut. */
export function measureGap(keys: usize, count: i32, cut: i32): void {
  const cuts = i32x4.splat(cut)
  let low = i32x4.splat(0)
  let high = i32x4.splat(i32.MAX_VALUE)
  pad(keys, count, int(keys, 0))
  for (let index = 0; index < count; index += 4) {
    const four = fourInts(keys, index)
    const isRight = i32x4.gt_s(four, cuts)
    low = i32x4.max_s(low, v128.andnot(four, isRight))
    high = i32x4.min_u(high, v128.or(four, v128.not(isRight)))
  }
  lowKey = inline.always(laneMax(low))
  highKey = inline.always(laneMin(high))
}

/** How many keys are below `limit`. The keys must be padded with i32.MAX_VALUE. */
export function countBelow(keys: usize, count: i32, limit: i32): i32 {
  const limits = i32x4.splat(limit)
  let found = i32x4.splat(0)
  for (let index = 0; index < count; index += 4) {
    found = i32x4.sub(found, i32x4.gt_s(limits, fourInts(keys, index)))
  }
  return inline.always(laneSum(found))
}

/** The key that sorting would put at `place`, by bisection of the measured range. */
function keyAt(keys: usize, count: i32, place: i32): i32 {
  let low = lowKey
  let high = highKey
  while (low < high) {
    const middle = (low + high) >> 1
    if (countBelow(keys, count, middle + 1) > place) high = middle
    else low = middle + 1
  }
  return low
}

/** Makes the `rows` keys at each end equal, so that no cut leaves fewer than that on one side. */
export function narrowRange(keys: usize, count: i32, rows: i32): void {
  pad(keys, count, i32.MAX_VALUE)
  lowKey = keyAt(keys, count, rows - 1)
  highKey = keyAt(keys, count, count - rows)
  const low = i32x4.splat(lowKey)
  const high = i32x4.splat(highKey)
  for (let index = 0; index < count; index += 4) {
    v128.store(intAddress(keys, index), i32x4.min_s(i32x4.max_s(fourInts(keys, index), low), high))
  }
}
