// A table has the tally to the left of each bucket of keys, and then that at the end of the last.
import { fillInts, fourInts, int, intAddress, setInt } from '../arrays'
import { bucketGains, bucketSums, links } from '../workspace'
import { bestGain, fewOf, manyOf, MARGIN, nodeTally, roughGains, tryCut } from './gain'

function addAt(address: usize, weight: u16): void {
  store<u16>(address, load<u16>(address) + weight)
}

export function clearBuckets(buckets: i32): void {
  fillInts(bucketSums, intAddress(bucketSums, buckets + 4), 0)
}

/**
 * Adds a list's weights to one `half` of the tallies in `bucketSums`, which lies low enough in
 * memory for its addresses to fit in 16 bits. The padding goes to a bucket that nothing reads.
 */
export function addToBuckets(
  keys: usize,
  weights: usize,
  count: i32,
  low: i32,
  shift: i32,
  buckets: i32,
  half: i32,
): void {
  const targets = links
  const bytes = (count as usize) << 1
  const lows = i16x8.splat(low as i16)
  const start = i16x8.splat(((bucketSums as i32) + 2 * half) as i16)
  const unread = i16x8.splat((buckets + 4) as i16)
  for (let at: usize = 0; at < bytes; at += 16) {
    const eight = i16x8.shr_u(i16x8.sub(v128.load(keys + at), lows), shift)
    v128.store(targets + at, i16x8.add(start, i16x8.shl(eight, 2)))
  }
  v128.store(targets + bytes, i16x8.add(start, i16x8.shl(unread, 2)))
  for (let at: usize = 0; at < bytes; at += 16) {
    const to = targets + at
    const from = weights + at
    addAt(load<u16>(to), load<u16>(from))
    addAt(load<u16>(to, 2), load<u16>(from, 2))
    addAt(load<u16>(to, 4), load<u16>(from, 4))
    addAt(load<u16>(to, 6), load<u16>(from, 6))
    addAt(load<u16>(to, 8), load<u16>(from, 8))
    addAt(load<u16>(to, 10), load<u16>(from, 10))
    addAt(load<u16>(to, 12), load<u16>(from, 12))
    addAt(load<u16>(to, 14), load<u16>(from, 14))
  }
}

function lowHalves(tallies: v128): v128 {
  return i32x4.shr_u(i32x4.shl(tallies, 16), 16)
}

/** Fills `table` with running sums from `before`, and tries the cuts at the buckets' ends. */
export function tryEdges(table: usize, before: i32, low: i32, high: i32, shift: i32): void {
  const buckets = ((high - low) >> shift) + 1
  const sums = bucketSums
  const gains = bucketGains
  const allFew = i32x4.splat(fewOf(nodeTally))
  const allMany = i32x4.splat(manyOf(nodeTally))
  const none = i32x4.splat(0)
  let carried = i32x4.splat(before)
  let most = f32x4.splat(bestGain as f32)
  setInt(table, 0, before)
  for (let bucket = 0; bucket < buckets; bucket += 4) {
    let four = fourInts(sums, bucket)
    four = i32x4.add(four, i32x4.shuffle(none, four, 3, 4, 5, 6))
    four = i32x4.add(i32x4.add(four, i32x4.shuffle(none, four, 2, 3, 4, 5)), carried)
    carried = i32x4.shuffle(four, four, 3, 3, 3, 3)
    v128.store(intAddress(table, bucket), four, 4)
    const gain = inline.always(roughGains(lowHalves(four), i32x4.shr_u(four, 16), allFew, allMany))
    v128.store(intAddress(gains, bucket), gain)
    most = f32x4.pmax(most, gain)
  }
  most = f32x4.pmax(most, i32x4.shuffle(most, most, 2, 3, 0, 1))
  most = f32x4.pmax(most, i32x4.shuffle(most, most, 1, 0, 3, 2))
  const least = f32x4.mul(most, f32x4.splat(MARGIN))
  for (let bucket = 0; bucket < buckets; bucket += 4) {
    let lanes = i32x4.bitmask(f32x4.ge(fourInts(gains, bucket), least))
    for (; lanes !== 0; lanes &= lanes - 1) {
      const end = bucket + ctz(lanes) + 1
      if (end <= buckets) tryCut(min(high, low + (end << shift) - 1), int(table, end))
    }
  }
}

/**
 * Which of the four buckets from `bucket` on may hide a better cut. The gain is convex, so it
 * peaks where all of one class in a bucket comes before the other.
 */
export function promisingLanes(table: usize, bucket: i32): i32 {
  const allFew = i32x4.splat(fewOf(nodeTally))
  const allMany = i32x4.splat(manyOf(nodeTally))
  const before = fourInts(table, bucket)
  const after = fourInts(table, bucket + 1)
  const fewFirst = inline.always(
    roughGains(lowHalves(after), i32x4.shr_u(before, 16), allFew, allMany),
  )
  const manyFirst = inline.always(
    roughGains(lowHalves(before), i32x4.shr_u(after, 16), allFew, allMany),
  )
  const least = f32x4.splat((bestGain as f32) * MARGIN)
  const mayGain = v128.or(f32x4.ge(fewFirst, least), f32x4.ge(manyFirst, least))
  const isMixed = i32x4.eq(i16x8.eq(before, after), i32x4.splat(0))
  return i32x4.bitmask(v128.and(mayGain, isMixed))
}
