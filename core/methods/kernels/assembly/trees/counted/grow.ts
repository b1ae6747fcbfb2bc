// A node's rows are those of the first class from its start to its middle, and then the second's.
import { int, real, setInt, setReal } from '../arrays'
import { NO_KEY } from '../categories'
import { KEY_BIAS, MISSING_RANK, NO_FEATURE, PADDING } from '../common'
import { addNode } from '../grow'
import { ranksOf } from '../sort'
import { bestSplit, startTree } from '../split'
import { draws, featureCount, hasMissing, keysA, labels, links, nodeDepth } from '../workspace'
import { nodeEnd, nodeFeature, nodeLeft, nodeMiddle, nodeMissingLeft } from '../workspace'
import { nodeRankAbove, nodeRankBelow, nodeStart, nodeWeights, nominalRanks } from '../workspace'
import { pendingNodes, rowCount, sample, shortPacks, shortRows, shortWeights } from '../workspace'
import { sortSpare } from '../workspace'
import { bestCut, bestTally, fewOf, manyOf, startTallies, tallyOf } from './gain'
import { lowestLane, pad, preparePacks, shortAddress } from './lists'
import { findCountedSplit, manyKeysIn, setLists, shortRanksOf } from './split'

let firstRow = 0
/** How many rows have gone each way since `startPartition`. */
let leftCount = 0
let rightCount = 0
/** The nearest key on each side of the cut. */
let keyBelow = 0
let keyAbove = 0

function startPartition(start: i32): void {
  firstRow = start
  leftCount = rightCount = 0
  keyBelow = KEY_BIAS
  keyAbove = PADDING
}

/** Parts the node's next list: left rows close up in place, and the others are set aside. */
function partList(keys: usize, count: i32, cut: i32): void {
  const packs = shortPacks
  const rows = shortAddress(shortRows, firstRow + leftCount + rightCount)
  const toWeights = shortWeights - shortRows
  const rightRows = shortAddress(links, rightCount)
  const rightWeights = shortAddress(sortSpare, rightCount)
  const leftRows = shortAddress(shortRows, firstRow + leftCount)
  const end = shortAddress(rows, count)
  // Whole vectors are written, which may run over the next list's first rows.
  const nextRows = v128.load(end)
  const nextWeights = v128.load(end + toWeights)
  const limits = i16x8.splat((cut + 1) as i16)
  let below = i16x8.splat(-1)
  let above = below
  let left: usize = 0
  for (let at: usize = 0; at < (count as usize) << 1; at += 16) {
    const eight = v128.load(rows + at)
    const weight = v128.load(rows + toWeights + at)
    const key = v128.load(keys + at)
    // Without a sign, the distances that run the wrong way round are the longer ones.
    const distance = i16x8.sub(key, limits)
    above = i16x8.min_u(above, distance)
    below = i16x8.min_u(below, v128.not(distance))
    const lanes = i16x8.bitmask(i16x8.gt_s(limits, key))
    const leftOrder = v128.load(packs + ((lanes as usize) << 4))
    const rightOrder = v128.load(packs + (((lanes ^ 255) as usize) << 4))
    v128.store(leftRows + left, i8x16.relaxed_swizzle(eight, leftOrder))
    v128.store(leftRows + toWeights + left, i8x16.relaxed_swizzle(weight, leftOrder))
    v128.store(rightRows + at - left, i8x16.relaxed_swizzle(eight, rightOrder))
    v128.store(rightWeights + at - left, i8x16.relaxed_swizzle(weight, rightOrder))
    left += popcnt(lanes) << 1
  }
  v128.store(end, nextRows)
  v128.store(end + toWeights, nextWeights)
  leftCount += (left >> 1) as i32
  rightCount += count - ((left >> 1) as i32)
  keyBelow = max(keyBelow, cut - inline.always(shortestLane(below)))
  keyAbove = min(keyAbove, cut + 1 + inline.always(shortestLane(above)))
}

function shortestLane(distances: v128): i32 {
  return inline.always(lowestLane(v128.xor(distances, i16x8.splat(KEY_BIAS as i16)))) - KEY_BIAS
}

function copyShorts(target: usize, source: usize, count: i32): void {
  const end = shortAddress(target, count)
  const next = v128.load(end)
  for (let at: usize = 0; at < (count as usize) << 1; at += 16) {
    v128.store(target + at, v128.load(source + at))
  }
  v128.store(end, next)
}

/** Puts the rows that were set aside after the left ones. */
function endPartition(): void {
  inline.always(copyShorts(shortAddress(shortRows, firstRow + leftCount), links, rightCount))
  inline.always(copyShorts(shortAddress(shortWeights, firstRow + leftCount), sortSpare, rightCount))
}

/** Copies the ranks into 16 bits. A category's is an index into tables, and so has no bias. */
export function prepareCounted(): void {
  preparePacks()
  for (let feature = 0; feature < featureCount; feature++) {
    const ranks = ranksOf(feature)
    const keys = shortRanksOf(feature)
    const bias = int(nominalRanks, feature) > 0 ? 0 : KEY_BIAS
    let missing = 0
    for (let row = 0, rows = rowCount; row < rows; row++) {
      missing |= i32(int(ranks, row) === MISSING_RANK)
      store<i16>(shortAddress(keys, row), int(ranks, row) + bias)
    }
    setInt(hasMissing, feature, missing)
  }
}

/** Makes the root of the first `count` of `shortRows`, which weigh what `draws` says. */
function addRoot(count: i32): void {
  const rows = shortRows
  const weights = shortWeights
  const keys = keysA
  const times = draws
  const classes = labels
  let total = 0
  let second = 0
  for (let index = 0; index < count; index++) {
    const row = load<u16>(shortAddress(rows, index))
    const weight = int(times, row)
    const label = int(classes, row)
    store<u16>(shortAddress(weights, index), weight)
    store<i16>(shortAddress(keys, index), label)
    total += weight
    second += weight * label
  }
  pad(keys, count)
  startPartition(0)
  partList(keys, count, 0)
  endPartition()
  addNode(0, 0, count, 0)
  setInt(nodeMiddle, 0, leftCount)
  setReal(nodeWeights, 0, total - second)
  setReal(nodeWeights, 1, second)
}

/** Splits a node into nodes `left` and `left + 1`, if it can. */
function splitNode(node: i32, left: i32, maxFeatures: i32): bool {
  const start = int(nodeStart, node)
  const middle = int(nodeMiddle, node)
  const end = int(nodeEnd, node)
  if (middle === start || middle === end) return false
  const few = i32(end - middle < middle - start)
  const fewWeight = real(nodeWeights, 2 * node + few) as i32
  const manyWeight = real(nodeWeights, 2 * node + 1 - few) as i32
  if (few) setLists(middle, end - middle, start, middle - start)
  else setLists(start, middle - start, middle, end - middle)
  startTallies(tallyOf(fewWeight, manyWeight))
  findCountedSplit(maxFeatures)
  if (bestSplit.feature === NO_FEATURE) return false

  startPartition(start)
  partList(few ? manyKeysIn(bestSplit.keys) : bestSplit.keys, middle - start, bestCut)
  const firstLeft = leftCount
  partList(few ? bestSplit.keys : manyKeysIn(bestSplit.keys), end - middle, bestCut)
  endPartition()
  const leftIsLarger = 2 * leftCount > end - start
  const missingLeft =
    bestSplit.missingKey === NO_KEY ? leftIsLarger : bestSplit.missingKey <= bestCut
  setInt(nodeFeature, node, bestSplit.feature)
  setInt(nodeLeft, node, left)
  setInt(nodeRankBelow, node, keyBelow - KEY_BIAS)
  setInt(nodeRankAbove, node, keyAbove - KEY_BIAS)
  setInt(nodeMissingLeft, node, i32(missingLeft))

  addNode(left, start, start + leftCount, int(nodeDepth, node) + 1)
  addNode(left + 1, start + leftCount, end, int(nodeDepth, node) + 1)
  setInt(nodeMiddle, left, start + firstLeft)
  setInt(nodeMiddle, left + 1, middle + leftCount - firstLeft)
  setReal(nodeWeights, 2 * left + few, fewOf(bestTally))
  setReal(nodeWeights, 2 * left + 1 - few, manyOf(bestTally))
  setReal(nodeWeights, 2 * left + 2 + few, fewWeight - fewOf(bestTally))
  setReal(nodeWeights, 2 * left + 3 - few, manyWeight - manyOf(bestTally))
  return true
}

function growFromRows(count: i32, maxFeatures: i32, maxDepth: i32): i32 {
  if (count === 0) return 0
  addRoot(count)
  startTree(maxFeatures, 1)
  let nodes = 1
  let pending = 0
  setInt(pendingNodes, pending++, 0)
  while (pending > 0) {
    const node = int(pendingNodes, --pending)
    if (int(nodeDepth, node) >= maxDepth || !splitNode(node, nodes, maxFeatures)) continue
    setInt(pendingNodes, pending++, nodes + 1)
    setInt(pendingNodes, pending++, nodes)
    nodes += 2
  }
  return nodes
}

/** Grows a tree on `draws`, and returns its number of nodes. */
export function growCounted(maxFeatures: i32, maxDepth: i32): i32 {
  const rows = shortRows
  const times = draws
  let count = 0
  for (let row = 0, end = rowCount; row < end; row++) {
    store<u16>(shortAddress(rows, count), row)
    count += i32(int(times, row) > 0)
  }
  return growFromRows(count, maxFeatures, maxDepth)
}

/** The same on the first `size` of `sample`. It overwrites those rows' `draws`. */
export function growCountedOnSample(size: i32, maxFeatures: i32, maxDepth: i32): i32 {
  let count = 0
  for (let index = 0; index < size; index++) setInt(draws, int(sample, index), 0)
  for (let index = 0; index < size; index++) {
    const row = int(sample, index)
    store<u16>(shortAddress(shortRows, count), row)
    count += i32(int(draws, row) === 0)
    setInt(draws, row, int(draws, row) + 1)
  }
  return growFromRows(count, maxFeatures, maxDepth)
}
