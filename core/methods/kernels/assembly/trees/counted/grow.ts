// A node's rows are those of the first class from its start to its middle, and then the second's.
import { int, real, setInt, setReal } from '../arrays'
import { NO_KEY } from '../categories'
import { addNode } from '../grow'
import { MISSING_RANK, ranksOf } from '../sort'
import { NO_FEATURE, startTree } from '../split'
import { draws, featureCount, hasMissing, labels, nominalRanks, pendingNodes } from '../workspace'
import { nodeDepth, nodeEnd, nodeFeature, nodeLeft, nodeMiddle, nodeStart } from '../workspace'
import { nodeMissingLeft, nodeRankAbove, nodeRankBelow, nodeWeights } from '../workspace'
import { keysA, rowCount, sample, shortRows, shortWeights } from '../workspace'
import { bestCut, bestTally, fewOf, manyOf, startTallies, tallyOf } from './gain'
import { KEY_BIAS, pad, preparePacks, shortAddress } from './lists'
import { endPartition, keyAbove, keyBelow, leftCount, partList, startPartition } from './partition'
import { bestFeature, bestKeys, bestMissingKey, findSplit, manyKeysIn } from './split'
import { setLists, shortRanksOf } from './split'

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
  findSplit(maxFeatures)
  if (bestFeature === NO_FEATURE) return false

  startPartition(start)
  partList(few ? manyKeysIn(bestKeys) : bestKeys, middle - start, bestCut)
  const firstLeft = leftCount
  partList(few ? bestKeys : manyKeysIn(bestKeys), end - middle, bestCut)
  endPartition()
  const leftIsLarger = 2 * leftCount > end - start
  const missingLeft = bestMissingKey === NO_KEY ? leftIsLarger : bestMissingKey <= bestCut
  setInt(nodeFeature, node, bestFeature)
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
