import { addReal, int, intAddress, real, setInt, setReal } from './arrays'
import { NO_KEY } from './categories'
import { bestCut } from './cut'
import { line } from './scan'
import { highKey, lowKey, measureGap } from './keys'
import { partition, preparePartition } from './partition'
import { bestFeature, bestKeys, bestMissingKey, classesPresent, findSplit } from './split'
import { bestThreshold, NO_FEATURE, startTree } from './split'
import { classCount, drawnWeights, draws, labels, pendingNodes } from './workspace'
import { nodeDepth, nodeEnd, nodeFeature, nodeLeft, nodeMissingLeft } from './workspace'
import { nodeRankAbove, nodeRankBelow, nodeRows, nodeStart, nodeWeights } from './workspace'
import { cutsAtRandom, nodeThreshold, rowCount, rowWeights, sample } from './workspace'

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
  const middle = start + partition(intAddress(nodeRows, start), bestKeys, end - start, bestCut)
  measureGap(bestKeys, end - start, bestCut)
  const leftIsLarger = middle - start > end - middle
  const missingLeft = bestMissingKey === NO_KEY ? leftIsLarger : bestMissingKey <= bestCut
  setInt(nodeFeature, node, bestFeature)
  setInt(nodeLeft, node, left)
  setInt(nodeRankBelow, node, lowKey)
  setInt(nodeRankAbove, node, highKey)
  if (cutsAtRandom) setReal(nodeThreshold, node, bestThreshold)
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
    if (bestFeature === NO_FEATURE) continue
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
