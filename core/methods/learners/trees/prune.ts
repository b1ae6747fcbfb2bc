import { ln, sum } from '#core/base/math'
import type { SplitRule, TreeViews } from '#core/methods/kernels/trees'
import { LEAF } from './tree'

type Criterion = SplitRule['criterion']

/** A node's impurity times its weight. Entropy is in bits, as in scikit-learn. */
function weightedImpurity(classWeights: Float64Array, criterion: Criterion): number {
  const total = sum(classWeights)
  let impurity = 0
  for (const weight of classWeights) {
    if (weight === 0) continue
    const share = weight / total
    impurity += weight * (criterion === 'gini' ? 1 - share : -ln(share) / Math.LN2)
  }
  return impurity
}

/** Closes the gaps left by the nodes below new leaves, and returns how many nodes remain. */
function dropUnreached(views: TreeViews, nodeCount: number, classCount: number): number {
  const { nodeFeature, nodeLeft, nodeWeights, nodeStart, nodeEnd } = views
  const { nodeRankBelow, nodeRankAbove, nodeThreshold, nodeMissingLeft } = views
  const splits = [nodeFeature, nodeLeft, nodeRankBelow, nodeRankAbove, nodeThreshold]
  const arrays = [...splits, nodeMissingLeft, nodeStart, nodeEnd]
  const isReached = new Uint8Array(nodeCount).fill(1, 0, 1)
  const places = new Int32Array(nodeCount)
  let kept = 0
  for (let node = 0; node < nodeCount; node++) {
    if (!isReached[node]) continue
    if (nodeFeature[node] !== LEAF) isReached.fill(1, nodeLeft[node], nodeLeft[node] + 2)
    for (const array of arrays) array.copyWithin(kept, node, node + 1)
    nodeWeights.copyWithin(kept * classCount, node * classCount, (node + 1) * classCount)
    places[node] = kept++
  }
  for (let node = 0; node < kept; node++) {
    if (nodeFeature[node] !== LEAF) nodeLeft[node] = places[nodeLeft[node]]
  }
  return kept
}

/**
 * Cuts the tree in the kernel back to the smallest subtree with the least impurity plus `leafCost`
 * for each leaf, and returns its number of nodes. One pass from the leaves up finds the same tree
 * as removing the weakest link again and again.
 */
export function prune(
  views: TreeViews,
  nodeCount: number,
  classCount: number,
  criterion: Criterion,
  leafCost: number,
): number {
  const { nodeFeature, nodeLeft, nodeWeights } = views
  const rootWeight = sum(nodeWeights.subarray(0, classCount))
  const costs = new Float64Array(nodeCount)
  for (let node = nodeCount - 1; node >= 0; node--) {
    const classWeights = nodeWeights.subarray(node * classCount, (node + 1) * classCount)
    costs[node] = weightedImpurity(classWeights, criterion) / rootWeight + leafCost
    if (nodeFeature[node] === LEAF) continue
    const costIfSplit = costs[nodeLeft[node]] + costs[nodeLeft[node] + 1]
    if (costIfSplit < costs[node]) costs[node] = costIfSplit
    else nodeFeature[node] = LEAF
  }
  return dropUnreached(views, nodeCount, classCount)
}
