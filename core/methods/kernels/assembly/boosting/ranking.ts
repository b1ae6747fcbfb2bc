// Judges scores that lie class by class: `fewer` are those of the smaller class, `more` the others.
import { keyOf, sortItems } from './sort'

/** Copies the scores of the listed rows. */
export function gatherScores(scores: usize, rows: usize, rowCount: usize, gathered: usize): void {
  for (let at: usize = 0; at < rowCount << 2; at += 4) {
    // Adding 0 turns −0 into 0, so that equal scores have equal bits.
    store<f32>(gathered + at, load<f32>(scores + (load<u32>(rows + at) << 2)) + 0)
  }
}

export function countAbove(scores: usize, rowCount: usize, threshold: f64): i32 {
  let count = 0
  for (let at = scores; at < scores + (rowCount << 2); at += 4) {
    count += <i32>(<f64>load<f32>(at) > threshold)
  }
  return count
}

/** Orders as an i32, which is all that vectors compare. */
function signedKeyOf(score: usize): i32 {
  return keyOf(load<i32>(score)) ^ i32.MIN_VALUE
}

/**
 * Sorts the scores into `sorted`, and ends it with the highest key. An item's high half is its
 * signed key, and its low half the number of scores that tie with it, from it on.
 */
function sortKeys(scores: usize, count: usize, sorted: usize, items: usize, counts: usize): void {
  for (let row: usize = 0; row < count; row++) {
    store<u32>(items + (row << 3), keyOf(load<i32>(scores + (row << 2))), 4)
  }
  sortItems(items, sorted, count << 3, counts)
  store<u64>(sorted + (count << 3), (<u64>i32.MAX_VALUE) << 32)
  for (let at = sorted + (count << 3) - 8; at >= sorted; at -= 8) {
    const key = load<i32>(at, 4) ^ i32.MIN_VALUE
    store<i32>(at, key, 4)
    store<u32>(at, key === load<i32>(at, 12) ? load<u32>(at, 8) + 1 : 1)
  }
}

/**
 * A search tree of sixteen keys a node, from the top level down. Each level holds the last key of
 * every 2^shift of the sorted keys, and the lowest every key. Returns the top level's shift.
 */
function buildIndex(sorted: usize, count: usize, index: usize): i32 {
  const topShift = (31 - <i32>clz(count)) & ~3
  for (let shift = topShift; shift >= 0; shift -= 4) {
    const keys = levelBytes(count, shift) >> 2
    for (let key: usize = 1; key <= keys; key++, index += 4) {
      store<i32>(index, load<i32>(sorted + (min(count, (key << shift) - 1) << 3), 4))
    }
  }
  return topShift
}

function levelBytes(count: usize, shift: i32): usize {
  return ((count >> (shift + 4)) + 1) << 6
}

function keysBelow(node: usize, keys: v128): usize {
  const low = i16x8.narrow_i32x4_s(
    i32x4.gt_s(keys, v128.load(node)),
    i32x4.gt_s(keys, v128.load(node, 16)),
  )
  const high = i16x8.narrow_i32x4_s(
    i32x4.gt_s(keys, v128.load(node, 32)),
    i32x4.gt_s(keys, v128.load(node, 48)),
  )
  return popcnt(i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)))
}

/**
 * Counts the pairs in which the score of `more` is the higher, a tie as half. Each is looked up
 * among the sorted `fewer`. `scratch` has SORT_BYTES_PER_ROW of those, and INDEX_SPARE_BYTES.
 */
export function countWins(
  fewer: usize,
  fewerCount: usize,
  more: usize,
  moreCount: usize,
  scratch: usize,
  counts: usize,
): f64 {
  const sorted = scratch
  const index = sorted + (fewerCount << 3) + 16
  sortKeys(fewer, fewerCount, sorted, index, counts)
  const topShift = buildIndex(sorted, fewerCount, index)
  let doubledWins: u64 = 0
  for (let at = more, end = more + (moreCount << 2); at < end; at += 4) {
    const key = signedKeyOf(at)
    const keys = i32x4.splat(key)
    let below = keysBelow(index, keys)
    for (let shift = topShift - 4, level = index + 64; shift >= 0; shift -= 4) {
      below = (below << 4) + keysBelow(level + (below << 6), keys)
      level += levelBytes(fewerCount, shift)
    }
    const next = sorted + (below << 3)
    doubledWins += 2 * below + (load<u32>(next) & -(<u32>(load<i32>(next, 4) === key)))
  }
  return <f64>doubledWins / 2
}
