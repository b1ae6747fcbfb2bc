import { NO_SPLIT, splitsOf, storeTree, type StoredTree } from '../stored-tree'
import { LEAF, type Tree } from './tree'

export function toStored(tree: Tree, classCount: number): StoredTree<Float64Array> {
  return storeTree((node) => {
    const child = tree.child[node]
    if (tree.feature[node] === LEAF) {
      return { values: tree.shares.subarray(child * classCount, (child + 1) * classCount) }
    }
    return {
      feature: tree.feature[node],
      missingLeft: tree.missingLeft[node] === 1,
      threshold: tree.threshold[node],
      categories: tree.categories.subarray(tree.categoryStart[node], tree.categoryStart[node + 1]),
      left: child,
      right: child + 1,
    }
  }, Float64Array)
}

export function fromStored(stored: StoredTree<Float64Array>): Tree {
  const nodeCount = stored.features.length
  let leaves = 0
  const tree: Tree = {
    feature: new Int32Array(nodeCount).fill(LEAF),
    child: stored.features.map((feature) => (feature === NO_SPLIT ? leaves++ : 0)),
    threshold: new Float64Array(nodeCount),
    missingLeft: new Uint8Array(nodeCount),
    categoryStart: new Int32Array(nodeCount + 1),
    categories: stored.categories,
    shares: stored.leaves,
  }
  for (const { node, feature, left, threshold, missingLeft, categories } of splitsOf(stored)) {
    tree.feature[node] = feature
    tree.child[node] = left
    tree.threshold[node] = threshold
    tree.missingLeft[node] = Number(missingLeft)
    tree.categoryStart[node + 1] = categories.length
  }
  for (let node = 0; node < nodeCount; node++) {
    tree.categoryStart[node + 1] += tree.categoryStart[node]
  }
  return tree
}
