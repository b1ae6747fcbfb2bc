// The numeric cuts of extra trees, which are drawn between values and not between ranks.
import { fourInts, intAddress, real, realAddress } from './arrays'
import { fraction } from './random'
import { MISSING_RANK } from './sort'
import { levels, rowCount } from './workspace'

export function valueOf(feature: i32, rank: i32): f64 {
  return real(realAddress(levels, feature * rowCount), rank - 1)
}

/** Uniform from the value of rank `low` up to, but not at, that of `high`. */
export function drawThreshold(feature: i32, low: i32, high: i32): f64 {
  const least = valueOf(feature, low)
  const most = valueOf(feature, high)
  // In halves, because the gap between two finite numbers can overflow.
  const half = fraction() * (most / 2 - least / 2)
  const threshold = least + half + half
  return threshold < most ? threshold : least
}

/** The last rank from `low` to `high` whose value is at most `threshold`. */
export function rankAt(feature: i32, threshold: f64, low: i32, high: i32): i32 {
  for (let span = high - low + 1; span > 1; span -= span >> 1) {
    const middle = low + (span >> 1)
    low = select(middle, low, valueOf(feature, middle) <= threshold)
  }
  return low
}

/** Turns ranks into keys: 0 up to `cut`, 1 above it, and `missingSide` for missing cells. */
export function keysBySide(keys: usize, count: i32, cut: i32, missingSide: i32): void {
  const cuts = i32x4.splat(cut)
  const rightRank = i32x4.splat(missingSide ? MISSING_RANK : -1)
  for (let index = 0; index < count; index += 4) {
    const four = fourInts(keys, index)
    const isRight = v128.or(i32x4.gt_s(four, cuts), i32x4.eq(four, rightRank))
    v128.store(intAddress(keys, index), i32x4.neg(isRight))
  }
}
