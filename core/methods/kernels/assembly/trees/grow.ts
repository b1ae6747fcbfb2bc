// Grows one tree, depth first.
import { addReal, fourInts, int, intAddress, real, setInt, setReal } from './arrays'
import { NO_KEY } from './categories'
import { LANE_PACKS_LENGTH, NO_FEATURE } from './common'
import { bestCut } from './cut'
import { highKey, lowKey, measureGap } from './keys'
import { line } from './scan'
import { bestSplit, classesPresent, findSplit, startTree } from './split'
import { classCount, cutsAtRandom, drawnWeights, draws, labels, lanePacks } from './workspace'
import { links, nodeDepth, nodeEnd, nodeFeature, nodeLeft, nodeMissingLeft } from './workspace'
import { nodeRankAbove, nodeRankBelow, nodeRows, nodeStart, nodeThreshold } from './workspace'
import { nodeWeights, pendingNodes, rowCount, rowWeights, sample } from './workspace'

const ALL_LANES = 15

/** For each set of lanes, works out the byte order that moves them to the front of a vector. */
function preparePartition(): void {
  for (let lanes = 0; 4 * lanes < LANE_PACKS_LENGTH; lanes++) {
    for (let lane = 0, place = 4 * lanes; lane < 4; lane++) {
      if (lanes & (1 << lane)) setInt(lanePacks, place++, 0x03020100 + lane * 0x04040404)
    }
  }
}

/** Moves the left child's rows to the front and counts them. Rows stay in order, for the cache. */
function partition(rows: usize, keys: usize, count: i32, cut: i32): i32 {
  const rightRows = links
  const packs = lanePacks
  const limits = i32x4.splat(cut + 1)
  let left = 0
  let index = 0
  // Both sides get a whole vector each time, and the next one overwrites what did not belong.
  for (; index + 4 <= count; index += 4) {
    const four = fourInts(rows, index)
    const leftLanes = i32x4.bitmask(i32x4.gt_s(limits, fourInts(keys, index)))
    const leftFour = i8x16.swizzle(four, fourInts(packs, 4 * leftLanes))
    const rightFour = i8x16.swizzle(four, fourInts(packs, 4 * (leftLanes ^ ALL_LANES)))
    v128.store(intAddress(rows, left), leftFour)
    v128.store(intAddress(rightRows, index - left), rightFour)
    left += popcnt(leftLanes)
  }
  for (; index < count; index++) {
    const row = int(rows, index)
    setInt(rows, left, row)
    setInt(rightRows, index - left, row)
    left += i32(int(keys, index) <= cut)
  }
  memory.copy(intAddress(rows, left), rightRows, ((count - left) as usize) << 2)
  return left
}

export function addNode(node: i32, start: i32, end: i32, depth: i32): void {
  setInt(nodeStart, node, start)
  setInt(nodeEnd, node, end)
  setInt(nodeDepth, node, depth)
  setInt(nodeFeature, node, NO_FEATURE)
}

/** Puts the drawn rows that have any weight in the root. */
function addRootOfDraws(): void {
  let count = 0
  for (let label = 0; label < classCount; label++) setReal(nodeWeights, label, 0)
  for (let row = 0; row < rowCount; row++) {
    const weight = real(rowWeights, row) * (int(draws, row) as f64)
    setReal(drawnWeights, row, weight)
    addReal(nodeWeights, int(labels, row), weight)
    setInt(nodeRows, count, row)
    count += i32(weight > 0)
  }
  addNode(0, 0, count, 0)
}

/** The same for the first `size` of `sample`. No other row is touched. */
function addRootOfSample(size: i32): void {
  let count = 0
  for (let label = 0; label < classCount; label++) setReal(nodeWeights, label, 0)
  for (let index = 0; index < size; index++) setReal(drawnWeights, int(sample, index), 0)
  for (let index = 0; index < size; index++) {
    const row = int(sample, index)
    const weight = real(rowWeights, row)
    setInt(nodeRows, count, row)
    count += i32(weight > 0) & i32(real(drawnWeights, row) === 0)
    addReal(drawnWeights, row, weight)
    addReal(nodeWeights, int(labels, row), weight)
  }
  addNode(0, 0, count, 0)
}

/** Applies the split just found. The children are nodes `left` and `left + 1`. */
function splitNode(node: i32, left: i32): void {
  const start = int(nodeStart, node)
  const end = int(nodeEnd, node)
  const middle =
    start + partition(intAddress(nodeRows, start), bestSplit.keys, end - start, bestCut)
  measureGap(bestSplit.keys, end - start, bestCut)
  const leftIsLarger = middle - start > end - middle
  const missingLeft =
    bestSplit.missingKey === NO_KEY ? leftIsLarger : bestSplit.missingKey <= bestCut
  setInt(nodeFeature, node, bestSplit.feature)
  setInt(nodeLeft, node, left)
  setInt(nodeRankBelow, node, lowKey)
  setInt(nodeRankAbove, node, highKey)
  if (cutsAtRandom) setReal(nodeThreshold, node, bestSplit.threshold)
  setInt(nodeMissingLeft, node, i32(missingLeft))

  addNode(left, start, middle, int(nodeDepth, node) + 1)
  addNode(left + 1, middle, end, int(nodeDepth, node) + 1)
  for (let label = 0; label < classCount; label++) {
    const rest = real(line(nodeWeights, node), label) - real(line(nodeWeights, left), label)
    setReal(line(nodeWeights, left + 1), label, rest)
  }
}

function growFromRoot(maxFeatures: i32, maxDepth: i32, minLeafRows: i32): i32 {
  if (int(nodeEnd, 0) === 0) return 0
  preparePartition()
  startTree(maxFeatures, minLeafRows)
  let nodes = 1
  let pending = 0
  setInt(pendingNodes, pending++, 0)
  while (pending > 0) {
    const node = int(pendingNodes, --pending)
    const start = int(nodeStart, node)
    const count = int(nodeEnd, node) - start
    const weights = line(nodeWeights, node)
    if (int(nodeDepth, node) >= maxDepth || count < 2 * minLeafRows) continue
    if (classesPresent(weights) < 2) continue
    findSplit(intAddress(nodeRows, start), count, weights, line(nodeWeights, nodes))
    if (bestSplit.feature === NO_FEATURE) continue
    splitNode(node, nodes)
    setInt(pendingNodes, pending++, nodes + 1)
    setInt(pendingNodes, pending++, nodes)
    nodes += 2
  }
  return nodes
}

/** Grows a tree on `draws`, and returns its number of nodes: 0 if no drawn row has any weight. */
export function grow(maxFeatures: i32, maxDepth: i32, minLeafRows: i32): i32 {
  addRootOfDraws()
  return growFromRoot(maxFeatures, maxDepth, minLeafRows)
}

/** The same on the first `size` of `sample`. */
export function growOnSample(size: i32, maxFeatures: i32, maxDepth: i32, minLeafRows: i32): i32 {
  addRootOfSample(size)
  return growFromRoot(maxFeatures, maxDepth, minLeafRows)
}
