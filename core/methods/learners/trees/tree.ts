import { sum } from '#core/base/math'
import type { Column } from '#core/data/columns'
import { NO_FEATURE } from '#core/methods/kernels/assembly/trees/common'
import { NO_SPLIT, splitsOf, storeTree, type StoredTree } from '../stored-tree'

export const LEAF = NO_FEATURE

/** A fitted tree. Node 0 is the root, and the first four arrays have one entry per node. */
export interface Tree {
  /** The column that the node tests, or LEAF. */
  feature: Int32Array
  /** The left child; the right one follows it. In a leaf, its line of `shares`. */
  child: Int32Array
  /** Numbers up to this go left. */
  threshold: Float64Array
  /** 1 where missing cells go left. */
  missingLeft: Uint8Array
  /** Node n's part of `categories` runs from entry n to entry n + 1. More may follow. */
  categoryStart: Int32Array
  /** The codes that go the other way from missing cells, ascending within a node. */
  categories: Int32Array
  /** Leaves × classes: each class's share of the leaf's weight. */
  shares: Float64Array
}

function listsCategory({ categories, categoryStart }: Tree, node: number, code: number): boolean {
  let low = categoryStart[node]
  let high = categoryStart[node + 1]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (categories[middle] === code) return true
    if (categories[middle] < code) low = middle + 1
    else high = middle
  }
  return false
}

/** Moves the rows from `start` to `end` that go left to the front, and returns where they end. */
function partRows(
  tree: Tree,
  node: number,
  column: Column,
  rows: Int32Array,
  start: number,
  end: number,
): number {
  const missingLeft = tree.missingLeft[node]
  let middle = start
  // Arithmetic, because a branch on the side would be mispredicted half the time.
  if (column.kind === 'numeric') {
    const { values } = column
    const threshold = tree.threshold[node]
    for (let index = start; index < end; index++) {
      const row = rows[index]
      const value = values[row]
      rows[index] = rows[middle]
      rows[middle] = row
      middle += value === value ? +(value <= threshold) : missingLeft
    }
    return middle
  }
  const codes = column.values
  for (let index = start; index < end; index++) {
    const row = rows[index]
    rows[index] = rows[middle]
    rows[middle] = row
    middle += missingLeft ^ +listsCategory(tree, node, codes[row])
  }
  return middle
}

/** Sends some rows down one tree after another, with no new array for each. */
export class LeafFinder {
  private readonly features: Column[]
  /** The line of `shares` that each row reached in the last tree. */
  private readonly leaves: Int32Array
  private readonly rows: Int32Array
  /** A node's part of `rows` runs from entry 2n to entry 2n + 1. */
  private spans = new Int32Array(0)

  constructor(features: Column[]) {
    this.features = features
    this.leaves = new Int32Array(features[0].values.length)
    this.rows = new Int32Array(this.leaves.length)
  }

  /** Each row's line of the tree's `shares`. The next call overwrites them. */
  leavesIn(tree: Tree): Int32Array {
    const column = tree.feature.length === 3 ? this.features[tree.feature[0]] : undefined
    if (column?.kind === 'numeric') this.followStump(tree, column.values)
    else this.follow(tree)
    return this.leaves
  }

  private followStump({ child, threshold, missingLeft }: Tree, values: Float64Array): void {
    const { leaves } = this
    const cut = threshold[0]
    const missingSide = 1 - missingLeft[0]
    for (let row = 0; row < leaves.length; row++) {
      const value = values[row]
      leaves[row] = child[1 + (value === value ? +(value > cut) : missingSide)]
    }
  }

  private follow(tree: Tree): void {
    const { feature, child } = tree
    if (this.spans.length < 2 * feature.length) this.spans = new Int32Array(4 * feature.length)
    const { features, leaves, rows, spans } = this
    for (let row = 0; row < rows.length; row++) rows[row] = row
    spans[1] = rows.length
    // Children come after their parent, so one pass will do.
    for (let node = 0; node < feature.length; node++) {
      const start = spans[2 * node]
      const end = spans[2 * node + 1]
      const next = child[node]
      if (feature[node] === LEAF) {
        for (let index = start; index < end; index++) leaves[rows[index]] = next
        continue
      }
      const middle =
        start < end ? partRows(tree, node, features[feature[node]], rows, start, end) : end
      spans[2 * next] = start
      spans[2 * next + 1] = spans[2 * next + 2] = middle
      spans[2 * next + 3] = end
    }
  }
}

function addShares(
  shares: Float64Array,
  weight: number,
  leaves: Int32Array,
  classCount: number,
  scores: Float64Array,
): void {
  if (classCount === 2) {
    for (let row = 0; row < leaves.length; row++) {
      const line = leaves[row] << 1
      scores[row << 1] += weight * shares[line]
      scores[(row << 1) | 1] += weight * shares[line | 1]
    }
    return
  }
  for (let label = 0; label < classCount; label++) {
    for (let row = 0, at = label; row < leaves.length; row++, at += classCount) {
      scores[at] += weight * shares[leaves[row] * classCount + label]
    }
  }
}

/** The mean of the class shares in the leaves that each row reaches: rows × classes. */
export function meanShares(
  trees: Tree[],
  features: Column[],
  classCount: number,
  treeWeights: readonly number[] = trees.map(() => 1),
): Float64Array {
  const finder = new LeafFinder(features)
  const scores = new Float64Array(features[0].values.length * classCount)
  trees.forEach((tree, index) =>
    addShares(tree.shares, treeWeights[index], finder.leavesIn(tree), classCount, scores),
  )
  const total = sum(treeWeights)
  for (let index = 0; index < scores.length; index++) scores[index] /= total
  return scores
}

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
