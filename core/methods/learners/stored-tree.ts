/**
 * A tree as saved models hold it. Its nodes come level by level, left to right, so the children of
 * split n (from 0) are nodes 2n + 1 and 2n + 2. With no links, it cannot have a cycle.
 */
export type StoredTree<Leaves = Float64Array | Float32Array> = {
  /** For each node: the column that it tests, or NO_SPLIT. */
  features: Int32Array
  /** For each split: 1 where missing cells go left. */
  missingLeft: Uint8Array
  /** For each split: numbers up to this go left. 0 for a nominal column. */
  thresholds: Float64Array
  /** For each split: how many of `categories` are its own. */
  categoryCounts: Int32Array
  /** The codes that go the other way from missing cells, ascending within a split. */
  categories: Int32Array
  /** Equally many values for each leaf. */
  leaves: Leaves
}

export const NO_SPLIT = -1

export interface SplitNode {
  feature: number
  missingLeft: boolean
  threshold: number
  categories: Int32Array
  left: number
  right: number
}

export type TreeNode = SplitNode | { values: Iterable<number> }

/** `nodeAt` gives a tree's nodes by any numbering in which the root is 0. */
export function storeTree<Leaves>(
  nodeAt: (index: number) => TreeNode,
  LeafArray: new (values: number[]) => Leaves,
): StoredTree<Leaves> {
  const nodes = [nodeAt(0)]
  const splits: SplitNode[] = []
  const leaves: number[] = []
  for (const node of nodes) {
    if ('values' in node) {
      leaves.push(...node.values)
    } else {
      splits.push(node)
      nodes.push(nodeAt(node.left), nodeAt(node.right))
    }
  }
  return {
    features: Int32Array.from(nodes, (node) => ('values' in node ? NO_SPLIT : node.feature)),
    missingLeft: Uint8Array.from(splits, ({ missingLeft }) => Number(missingLeft)),
    thresholds: Float64Array.from(splits, ({ threshold }) => threshold),
    categoryCounts: Int32Array.from(splits, ({ categories }) => categories.length),
    categories: Int32Array.from(splits.flatMap(({ categories }) => [...categories])),
    leaves: new LeafArray(leaves),
  }
}

/** The splits in their stored order, each with its own place among the nodes. */
export function splitsOf(tree: StoredTree): (SplitNode & { node: number })[] {
  const splits: ReturnType<typeof splitsOf> = []
  let listed = 0
  tree.features.forEach((feature, node) => {
    if (feature === NO_SPLIT) return
    const split = splits.length
    splits.push({
      node,
      feature,
      missingLeft: tree.missingLeft[split] === 1,
      threshold: tree.thresholds[split],
      categories: tree.categories.subarray(listed, (listed += tree.categoryCounts[split])),
      left: 2 * split + 1,
      right: 2 * split + 2,
    })
  })
  return splits
}
