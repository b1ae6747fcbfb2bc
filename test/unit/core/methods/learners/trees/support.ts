import { randomFor } from '#core/base/random'
import type { Column } from '#core/data/columns'
import type { LabelledRows } from '#core/data/rows'
import type { SplitRule } from '#core/methods/kernels/trees'
import { TreeGrower, type TreeLimits } from '#core/methods/learners/trees/grower'
import { meanShares, type Tree } from '#core/methods/learners/trees/tree'

export const numeric = (values: ArrayLike<number>): Column => ({
  kind: 'numeric',
  name: 'x',
  values: Float64Array.from(values),
})

export const nominal = (codes: ArrayLike<number>, categoryCount: number): Column => ({
  kind: 'nominal',
  name: 'c',
  categories: Array.from({ length: categoryCount }, (_, code) => `c${code}`),
  values: Int32Array.from(codes),
})

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index)

export function rowsOf(
  features: Column[],
  labels: number[],
  { classCount = 2, weights }: { classCount?: number; weights?: number[] } = {},
): LabelledRows {
  return {
    features,
    labels: Int32Array.from(labels),
    classes: upTo(classCount).map(String),
    ...(weights && { weights: Float64Array.from(weights) }),
  }
}

/** One tree on all the rows and, unless `limits` says otherwise, all the features. */
export function growTree(
  data: LabelledRows,
  limits: Partial<TreeLimits> = {},
  seed = 0,
  rule?: SplitRule,
): Tree {
  const unlimited = { maxFeatures: data.features.length, maxDepth: Infinity, minLeafRows: 1 }
  return new TreeGrower(data, randomFor(seed), rule).grow({ ...unlimited, ...limits })
}

/** Each row's score for the second of two classes. */
export const secondScores = (scores: Float64Array) => [...scores].filter((_, index) => index % 2)

export const treeScores = (tree: Tree, ...features: Column[]) =>
  secondScores(meanShares([tree], features, 2))
