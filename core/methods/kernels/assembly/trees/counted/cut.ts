// Finds the best cut of a node's keys exactly, and sorts none of them. It lies just below or at a
// key of the class with fewer rows. Where those are many, buckets first rule out most of them.
import { int, intAddress } from '../arrays'
import { COUNTED_TABLE_LENGTH, FEWEST_BUCKET_BITS, MOST_BUCKET_BITS, OVERRUN } from '../common'
import { ROWS_PER_BUCKET_BITS, WINDOW_BITS } from '../common'
import { bucketTables, narrowedLists, rowCount } from '../workspace'
import { addToBuckets, clearBuckets, promisingLanes, tryEdges } from './buckets'
import { fewOf, manyOf, tallyOf, tryCut } from './gain'
import { highest, lowest, measureKeys, narrow, shortAddress, weightBelow } from './lists'

/** Up to this many keys are each tried outright. */
const FEW_KEYS = 6
/** With more keys than this in the smaller class, few of the other's lie outside their range. */
const MOST_KEYS_TO_NARROW = 24

function tryEachKey(
  fewKeys: usize,
  fewWeights: usize,
  fewCount: i32,
  manyKeys: usize,
  manyWeights: usize,
  manyCount: i32,
  before: i32,
): void {
  for (let index = 0; index < fewCount; index++) {
    const key = load<i16>(shortAddress(fewKeys, index)) as i32
    const keys = i16x8.splat(key as i16)
    const limits = i16x8.splat((key + 1) as i16)
    let fewBelow = i16x8.splat(0)
    let fewUpTo = fewBelow
    let manyBelow = fewBelow
    let manyUpTo = fewBelow
    for (let at: usize = 0; at < (fewCount as usize) << 1; at += 16) {
      const eight = v128.load(fewKeys + at)
      const weight = v128.load(fewWeights + at)
      fewBelow = i16x8.add(fewBelow, v128.and(weight, i16x8.gt_s(keys, eight)))
      fewUpTo = i16x8.add(fewUpTo, v128.and(weight, i16x8.gt_s(limits, eight)))
    }
    for (let at: usize = 0; at < (manyCount as usize) << 1; at += 16) {
      const eight = v128.load(manyKeys + at)
      const weight = v128.load(manyWeights + at)
      manyBelow = i16x8.add(manyBelow, v128.and(weight, i16x8.gt_s(keys, eight)))
      manyUpTo = i16x8.add(manyUpTo, v128.and(weight, i16x8.gt_s(limits, eight)))
    }
    const below = inline.always(fourTallies(fewBelow, manyBelow))
    const upTo = inline.always(fourTallies(fewUpTo, manyUpTo))
    const two = i32x4.add(
      i32x4.shuffle(below, upTo, 0, 4, 1, 5),
      i32x4.shuffle(below, upTo, 2, 6, 3, 7),
    )
    const both = i32x4.add(two, i32x4.shuffle(two, two, 2, 3, 0, 1))
    inline.always(tryCut(key - 1, before + i32x4.extract_lane(both, 0)))
    inline.always(tryCut(key, before + i32x4.extract_lane(both, 1)))
  }
}

function fourTallies(few: v128, many: v128): v128 {
  return i16x8.add(
    i16x8.shuffle(few, many, 0, 8, 1, 9, 2, 10, 3, 11),
    i16x8.shuffle(few, many, 4, 12, 5, 13, 6, 14, 7, 15),
  )
}

/** Each level has room for a copy of a node's keys, and then of its weights. */
function keysAt(level: i32): usize {
  return shortAddress(narrowedLists, 2 * level * (rowCount + OVERRUN))
}

function weightsOf(keys: usize): usize {
  return shortAddress(keys, rowCount + OVERRUN)
}

/** All the keys lie from `low` to `high`, and `before` is the tally to the left of them. */
function searchBuckets(
  level: i32,
  fewKeys: usize,
  fewWeights: usize,
  fewCount: i32,
  manyKeys: usize,
  manyWeights: usize,
  manyCount: i32,
  before: i32,
  low: i32,
  high: i32,
): void {
  const wanted = 32 - clz(min(fewCount + manyCount, fewCount << 6)) - ROWS_PER_BUCKET_BITS
  const bits = min(max(wanted, FEWEST_BUCKET_BITS), MOST_BUCKET_BITS)
  const shift = max(0, 32 - clz(high - low) - bits)
  const buckets = ((high - low) >> shift) + 1
  const table = intAddress(bucketTables, level * COUNTED_TABLE_LENGTH)
  clearBuckets(buckets)
  addToBuckets(fewKeys, fewWeights, fewCount, low, shift, buckets, 0)
  addToBuckets(manyKeys, manyWeights, manyCount, low, shift, buckets, 1)
  tryEdges(table, before, low, high, shift)
  if (shift === 0) return

  for (let first = 0; first < buckets;) {
    const lanes = inline.always(promisingLanes(table, first))
    first += ctz(lanes | 16)
    if (lanes === 0 || first >= buckets) continue
    const end = min(buckets, first + (1 << (bits - WINDOW_BITS)))
    let last = first
    for (let next = first + 1; next < end; next += 4) {
      const more = inline.always(promisingLanes(table, next)) & ((1 << min(4, end - next)) - 1)
      if (more !== 0) last = next + 31 - clz(more)
    }
    const from = low + (first << shift)
    const to = min(high, low + ((last + 1) << shift) - 1)
    const keys = keysAt(level + 1)
    const count = narrow(fewKeys, fewWeights, fewCount, from, to, keys, weightsOf(keys))
    const outside = tallyOf(fewOf(int(table, first)), manyOf(before))
    searchAround(level + 1, keys, weightsOf(keys), count, manyKeys, manyWeights, manyCount, outside)
    first = end
  }
}

/** Searches the range of the few keys, after dropping the other class's keys that lie outside. */
function searchAround(
  level: i32,
  fewKeys: usize,
  fewWeights: usize,
  fewCount: i32,
  manyKeys: usize,
  manyWeights: usize,
  manyCount: i32,
  outside: i32,
): void {
  if (fewCount <= 2) {
    return tryEachKey(fewKeys, fewWeights, fewCount, manyKeys, manyWeights, manyCount, outside)
  }
  measureKeys(fewKeys, fewCount)
  const low = lowest
  const high = highest
  const keys = shortAddress(keysAt(level), fewCount + 8)
  const weights = weightsOf(keys)
  const count = narrow(manyKeys, manyWeights, manyCount, low, high, keys, weights)
  const before = outside + tallyOf(0, weightBelow)
  if (fewCount <= FEW_KEYS) {
    return tryEachKey(fewKeys, fewWeights, fewCount, keys, weights, count, before)
  }
  tryCut(low - 1, before)
  searchBuckets(level, fewKeys, fewWeights, fewCount, keys, weights, count, before, low, high)
}

/** Tries the cuts of a node's keys, which are padded. */
export function searchCuts(
  fewKeys: usize,
  fewWeights: usize,
  fewCount: i32,
  manyKeys: usize,
  manyWeights: usize,
  manyCount: i32,
): void {
  if (fewCount <= MOST_KEYS_TO_NARROW) {
    return searchAround(0, fewKeys, fewWeights, fewCount, manyKeys, manyWeights, manyCount, 0)
  }
  measureKeys(fewKeys, fewCount)
  const fewLow = lowest
  const fewHigh = highest
  measureKeys(manyKeys, manyCount)
  const low = min(fewLow, lowest)
  const high = max(fewHigh, highest)
  searchBuckets(0, fewKeys, fewWeights, fewCount, manyKeys, manyWeights, manyCount, 0, low, high)
}
