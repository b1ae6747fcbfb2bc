// Finds the best cut of a node's keys exactly, but sorts few of them. Rows are counted into
// buckets of keys, and a bucket is opened only if some order of its rows could beat the best cut.
//
// A key's bucket is (key − low) >> shift. A bucket has a line of class weights and, if it may
// have to be opened, a list of its rows that runs through `links`.
import { addAt, addReal, copyReals, fillInts, fourInts, int, intAddress, real } from './arrays'
import { realAddress, setInt } from './arrays'
import { FEWEST_BUCKET_BITS, MOST_BUCKET_BITS, ROWS_PER_BUCKET_BITS, SHORT_LIST } from './common'
import { SLOT_BITS, TABLE_LINES } from './common'
import { countBelow } from './keys'
import { line, nextPromising, scanTable } from './scan'
import { bucketHeads, classCount, links, localLabels, localWeights } from './workspace'
import { shortIndexes, shortKeys, shortSorted, tables } from './workspace'

/** The shift that suits `count` keys, the highest of which is `span` above the lowest. */
function bucketShift(span: i32, count: i32): i32 {
  const wanted = 32 - clz(count) - ROWS_PER_BUCKET_BITS
  return max(0, 32 - clz(span) - min(max(wanted, FEWEST_BUCKET_BITS), MOST_BUCKET_BITS))
}

function addToBucket(weights: usize, bucket: i32, index: i32): void {
  addReal(weights, bucket * classCount + int(localLabels, index), real(localWeights, index))
}

function linkToBucket(heads: usize, bucket: i32, index: i32): void {
  setInt(links, index, int(heads, bucket))
  setInt(heads, bucket, index)
}

/** Adds each row's weight to the number at its target address. */
function addWeights(targets: usize, weights: usize, count: i32): void {
  let index = 0
  // Reading four addresses before the first store lets the processor overlap the additions.
  for (; index + 4 <= count; index += 4) {
    const from = realAddress(weights, index)
    const to = intAddress(targets, index)
    const first = load<u32>(to)
    const second = load<u32>(to, 4)
    const third = load<u32>(to, 8)
    const fourth = load<u32>(to, 12)
    addAt(first, load<f64>(from))
    addAt(second, load<f64>(from, 8))
    addAt(third, load<f64>(from, 16))
    addAt(fourth, load<f64>(from, 24))
  }
  for (; index < count; index++) addAt(int(targets, index), real(weights, index))
}

/** addToBucket for all the node's rows. It borrows `links`, as there are no lists yet. */
function addAllToBuckets(weights: usize, keys: usize, count: i32, low: i32, shift: i32): void {
  // The compiler would read these globals again after every store.
  const labels = localLabels
  const targets = links
  const classes = i32x4.splat(classCount)
  const start = i32x4.splat(weights as i32)
  for (let index = 0; index < count; index += 4) {
    const buckets = i32x4.shr_u(i32x4.sub(fourInts(keys, index), i32x4.splat(low)), shift)
    const cells = i32x4.add(i32x4.mul(buckets, classes), fourInts(labels, index))
    v128.store(intAddress(targets, index), i32x4.add(start, i32x4.shl(cells, 3)))
  }
  addWeights(targets, localWeights, count)
}

/** linkToBucket for the node's rows in a few buckets, the first of which starts at key `low`. */
function linkBuckets(
  heads: usize,
  buckets: i32,
  keys: usize,
  count: i32,
  low: i32,
  shift: i32,
): void {
  const lows = i32x4.splat(low)
  const span = i32x4.splat((buckets << shift) - 1)
  for (let block = 0; block < count; block += 32) {
    const size = min(32, count - block)
    let inside = 0
    for (let offset = 0; offset < size; offset += 4) {
      const four = i32x4.sub(fourInts(keys, block + offset), lows)
      inside |= i32x4.bitmask(i32x4.le_u(four, span)) << offset
    }
    for (inside &= -1 >>> (32 - size); inside !== 0; inside &= inside - 1) {
      const index = block + ctz(inside)
      inline.always(linkToBucket(heads, (int(keys, index) - low) >> shift, index))
    }
  }
}

const END_OF_LIST = -1

let keys: usize = 0
let leftWeights: usize = 0
let improved = false
/** Rows whose key is at most this go left. */
export let bestCut = 0

/** Line 0 is left as it is: the weights to the left of the groups, which at level 0 are none. */
function startTable(level: i32, groups: i32): usize {
  const table = line(tables, level * TABLE_LINES)
  fillInts(line(table, 1), line(table, groups + 1), 0)
  return table
}

function recordCut(cut: i32, weights: usize): void {
  improved = true
  bestCut = cut
  copyReals(leftWeights, weights, classCount)
}

/** A key carries its slot in its low bits, so that no two are equal. */
function addToShortList(slot: i32, index: i32): void {
  setInt(shortKeys, slot, (int(keys, index) << SLOT_BITS) | slot)
  setInt(shortIndexes, slot, index)
}

/** Counting the smaller keys has no branch to mispredict, unlike an insertion sort. */
function sortShortList(count: i32): void {
  v128.store(intAddress(shortKeys, count), i32x4.splat(i32.MAX_VALUE))
  for (let slot = 0; slot < count; slot++) {
    const entry = int(shortKeys, slot)
    setInt(shortSorted, inline.always(countBelow(shortKeys, count, entry)), entry)
  }
}

function searchShortList(level: i32, count: i32): void {
  sortShortList(count)
  const table = startTable(level, count)
  const lineKeys = shortKeys
  let groups = 0
  for (let place = 0, previous = -1; place < count; place++) {
    const entry = int(shortSorted, place)
    const key = entry >> SLOT_BITS
    groups += i32(key !== previous)
    previous = key
    setInt(lineKeys, groups, key)
    inline.always(addToBucket(table, groups, int(shortIndexes, entry & (SHORT_LIST - 1))))
  }
  const best = scanTable(table, groups)
  if (best > 0) recordCut(int(lineKeys, best), line(table, best))
}

function startHeads(level: i32, buckets: i32): usize {
  const heads = intAddress(bucketHeads, level * TABLE_LINES)
  fillInts(heads, intAddress(heads, buckets), END_OF_LIST)
  return heads
}

function tryBucketEdges(table: usize, buckets: i32, low: i32, shift: i32): void {
  const best = scanTable(table, buckets)
  if (best > 0) recordCut(low + (best << shift) - 1, line(table, best))
}

function openBuckets(level: i32, first: i32, last: i32, low: i32, shift: i32): void {
  const table = line(tables, level * TABLE_LINES)
  const heads = intAddress(bucketHeads, level * TABLE_LINES)
  for (let bucket = nextPromising(table, first, last, 1); bucket <= last;) {
    copyReals(line(table, TABLE_LINES), line(table, bucket), classCount)
    openBucket(level + 1, int(heads, bucket), low + (bucket << shift), (1 << shift) - 1)
    bucket = nextPromising(table, bucket + 1, last, 1)
  }
}

/** Searches the linked rows from `head`, whose keys lie between `low` and `low + span`. */
function openBucket(level: i32, head: i32, low: i32, span: i32): void {
  let count = 0
  for (let index = head; index !== END_OF_LIST; index = int(links, index), count++) {
    if (count < SHORT_LIST) inline.always(addToShortList(count, index))
  }
  if (count < 2) return
  if (count <= SHORT_LIST) return searchShortList(level, count)

  const shift = bucketShift(span, count)
  const buckets = (span >> shift) + 1
  const table = startTable(level, buckets)
  const heads = startHeads(level, buckets)
  for (let index = head; index !== END_OF_LIST;) {
    const next = int(links, index)
    const bucket = (int(keys, index) - low) >> shift
    inline.always(addToBucket(line(table, 1), bucket, index))
    inline.always(linkToBucket(heads, bucket, index))
    index = next
  }
  tryBucketEdges(table, buckets, low, shift)
  if (shift > 0) openBuckets(level, 0, buckets - 1, low, shift)
}

function searchAll(count: i32, low: i32, span: i32): void {
  const shift = bucketShift(span, count)
  const buckets = (span >> shift) + 1
  const table = startTable(0, buckets)
  addAllToBuckets(line(table, 1), keys, count, low, shift)
  tryBucketEdges(table, buckets, low, shift)
  if (shift === 0) return
  const first = nextPromising(table, 0, buckets - 1, 1)
  if (first === buckets) return
  const last = nextPromising(table, buckets - 1, first, -1)
  const heads = intAddress(startHeads(0, buckets), first)
  linkBuckets(heads, last - first + 1, keys, count, low + (first << shift), shift)
  openBuckets(0, first, last, low, shift)
}

/** Names the place for the class weights left of the node's best cut. */
export function startCuts(leftChildWeights: usize): void {
  leftWeights = leftChildWeights
}

/** Whether these keys, which run from `low` to `high`, have the node's best cut so far. */
export function improveCut(nodeKeys: usize, count: i32, low: i32, high: i32): bool {
  keys = nodeKeys
  improved = false
  if (count > SHORT_LIST || high - low < 1 << FEWEST_BUCKET_BITS) {
    searchAll(count, low, high - low)
  } else {
    for (let index = 0; index < count; index++) inline.always(addToShortList(index, index))
    searchShortList(0, count)
  }
  return improved
}
