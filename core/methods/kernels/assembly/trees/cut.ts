// Finds the best cut of a node's keys exactly, but sorts few of them. Rows are counted into
// buckets of keys, and a bucket is opened only if some order of its rows could beat the best cut.
import { copyReals, fillInts, int, intAddress, setInt } from './arrays'
import { addAllToBuckets, addToBucket, bucketShift, linkBuckets, linkToBucket } from './buckets'
import { FEWEST_BUCKET_BITS, MOST_BUCKET_BITS } from './buckets'
import { line, nextPromising, scanTable } from './scan'
import { countBelow } from './keys'
import { bucketHeads, classCount, links, shortIndexes, shortKeys, shortSorted } from './workspace'
import { tables } from './workspace'

/** A table's lines: one for each bucket, one for what lies to their left, and room to overrun. */
const TABLE_LINES = (1 << MOST_BUCKET_BITS) + 2

const SLOT_BITS = 5
/** Up to this many rows are sorted outright. */
const SHORT = 1 << SLOT_BITS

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
    inline.always(addToBucket(table, groups, int(shortIndexes, entry & (SHORT - 1))))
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
    if (count < SHORT) inline.always(addToShortList(count, index))
  }
  if (count < 2) return
  if (count <= SHORT) return searchShortList(level, count)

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
  if (count > SHORT || high - low < 1 << FEWEST_BUCKET_BITS) {
    searchAll(count, low, high - low)
  } else {
    for (let index = 0; index < count; index++) inline.always(addToShortList(index, index))
    searchShortList(0, count)
  }
  return improved
}
