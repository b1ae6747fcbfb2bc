import { indices } from '#core/base/math'
import { randomFor, shuffle } from '#core/base/random'
import type { Column } from '#core/data/columns'
import { ListedColumn } from '#core/data/listed-column'
import { takeFeatures } from '#core/data/rows'
import type { Model, ModelShape } from '#core/methods/learners/learner'
import { distributionOf } from '../model/distribution'
import { additiveDecomposition } from './additive'
import { treeDecomposition } from './trees/tree-shap'
import { treeSumOf } from './trees/tree-sum'
import type { Background, Decomposition } from './types'

const MOST_REFERENCE_ROWS = 100_000

/** `count` of the rows, or all if there are fewer, in their order. */
export function sampleOfRows(rowCount: number, count: number): Int32Array {
  if (rowCount <= count) return indices(rowCount)
  return shuffle(indices(rowCount), randomFor('sample of rows'), count).slice(0, count).sort()
}

/** `features` are any rows with the model's columns. Undefined where only an estimate will do. */
export function decompose(
  model: Model,
  features: Column[],
  classCount: number,
): Decomposition | undefined {
  const shape: ModelShape = {
    features: features.map((column) =>
      column.kind === 'numeric'
        ? { kind: column.kind }
        : { kind: column.kind, categoryCount: column.categories.length },
    ),
    classCount,
  }
  const state = model.state()
  const trees = treeSumOf(state, shape)
  return trees ? treeDecomposition(trees) : additiveDecomposition(state, shape)
}

/** `features` are the real training rows, before any sampler. */
export function backgroundOf(model: Model, features: Column[], classCount: number): Background {
  const rows = sampleOfRows(features[0].values.length, MOST_REFERENCE_ROWS)
  const reference = decompose(model, features, classCount)?.summarise(takeFeatures(features, rows))
  const distributions = Array.from(ListedColumn.inTurn(features), distributionOf)
  return { distributions, reference: reference ?? new Float64Array() }
}
