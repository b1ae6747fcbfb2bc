import type { Declaration } from '#core/base/declaration'
import { indices } from '#core/base/math'
import { takeRows, type LabelledRows } from '#core/data/rows'
import type { TreeLimits } from '../trees/grower'
import { treeParameters, type TreeSettings } from '../trees/settings'

export type AdaBoostSettings = {
  rounds: number
  learningRate: number
  maxDepth: TreeSettings['maxDepth']
}

export const adaBoostParameters: Declaration<AdaBoostSettings>['parameters'] = {
  rounds: {
    label: 'Rounds',
    help: 'The most trees. Boosting stops sooner at a tree that makes no mistake, or that is no better than chance.',
    default: 50,
    range: { min: 1, max: 100_000, integer: true },
    phrases: { '1': 'one round', '#': '# rounds' },
  },
  learningRate: {
    label: 'Learning rate',
    help: "Multiplies each tree's vote, and with it the change in the rows' weights.",
    default: 1,
    range: { min: 0, max: 10, aboveMin: true },
  },
  maxDepth: { ...treeParameters.maxDepth, default: 1 },
}

/** Every split tries all the features. */
export function depthLimit(data: LabelledRows, maxDepth: TreeSettings['maxDepth']): TreeLimits {
  return {
    maxFeatures: data.features.length,
    maxDepth: maxDepth === 'none' ? Infinity : maxDepth,
    minLeafRows: 1,
  }
}

/** Rows that weigh nothing must not fill a sample's places or count as a class. */
export function withoutWeightless(data: LabelledRows): LabelledRows {
  const { weights } = data
  if (!weights?.includes(0)) return data
  const rows = indices(weights.length).filter((row) => weights[row] > 0)
  return takeRows(data, rows)
}
