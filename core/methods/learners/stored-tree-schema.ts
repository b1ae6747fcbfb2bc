import { z } from 'zod'
import { sum } from '#core/base/math'
import type { FeatureShape } from './learner'
import { ascends, bytes, floats, ints } from './state-schema'
import { NO_SPLIT, splitsOf, type SplitNode, type StoredTree } from './stored-tree'

/** The parts alone. `treeFault` says whether they make a tree. */
export function storedTree<Leaves>(leaves: z.ZodType<Leaves>): z.ZodType<StoredTree<Leaves>> {
  return z.strictObject({
    features: ints({ min: NO_SPLIT }),
    missingLeft: bytes({ max: 1 }),
    thresholds: floats({ min: -Infinity, max: Infinity }),
    categoryCounts: ints(),
    categories: ints(),
    leaves,
  })
}

function suits({ threshold, categories }: SplitNode, feature: FeatureShape | undefined): boolean {
  if (feature?.kind !== 'nominal') return feature !== undefined && categories.length === 0
  const areKnown = categories.every((code) => code < feature.categoryCount)
  return threshold === 0 && areKnown && ascends(categories)
}

export function treeFault(
  tree: StoredTree,
  features: FeatureShape[],
  leafWidth: number,
  deepest = Infinity,
): string | undefined {
  const splits = splitsOf(tree)
  const count = splits.length
  const isJoined = splits.every(({ node, left }) => node < left)
  if (!isJoined || tree.features.length !== 2 * count + 1) return 'its nodes do not form a tree'
  const isComplete =
    [tree.missingLeft, tree.thresholds, tree.categoryCounts].every((own) => own.length === count) &&
    tree.categories.length === sum(tree.categoryCounts) &&
    tree.leaves.length === (count + 1) * leafWidth
  if (!isComplete) return 'its lists do not have the lengths that its nodes call for'
  const depths = new Int32Array(tree.features.length)
  for (const split of splits) {
    if (!suits(split, features[split.feature])) return `node ${split.node + 1} fits no column`
    if (depths[split.node] >= deepest) return `it is more than ${deepest} splits deep`
    depths[split.left] = depths[split.right] = depths[split.node] + 1
  }
  return undefined
}
