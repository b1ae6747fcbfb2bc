import type { Declaration } from '#core/base/declaration'
import type { FitContext } from '#core/methods/fit-context'
import type { LabelledRows } from '#core/data/rows'
import { classWeightParameter, classWeights, type ClassWeight } from '../class-weight'
import type { TreeLimits } from './grower'

export type TreeSettings = {
  maxFeatures: 'sqrt' | 'log2' | 'all' | number
  maxDepth: 'none' | number
  minLeafRows: number
  classWeight: ClassWeight
}

export const treeParameters: Declaration<TreeSettings>['parameters'] = {
  maxFeatures: {
    label: 'Features per split',
    advanced: true,
    help: 'How many features are drawn at random for each split. "sqrt" and "log2" are of the number of features, rounded down.',
    default: 'sqrt',
    choices: ['sqrt', 'log2', 'all'],
    range: { min: 1, max: 1_000_000, integer: true },
    phrases: {
      sqrt: 'the square root of the number of attributes as candidates per split',
      log2: 'the binary logarithm of the number of attributes as candidates per split',
      all: 'all attributes as candidates per split',
      1: 'one candidate attribute per split',
      '#': '# candidate attributes per split',
    },
  },
  maxDepth: {
    label: 'Maximum depth',
    help: 'The most splits between the root and a leaf. With "none", a tree grows until no leaf can be split.',
    default: 'none',
    choices: ['none'],
    range: { min: 1, max: 10_000, integer: true },
    phrases: { none: 'no limit on depth' },
  },
  minLeafRows: {
    label: 'Minimum rows per leaf',
    advanced: true,
    help: 'No split may leave fewer distinct training rows than this on either side.',
    default: 1,
    range: { min: 1, max: 1_000_000, integer: true },
    phrases: { '1': 'no minimum leaf size', '#': 'at least # instances per leaf' },
    unremarkable: 1,
  },
  classWeight: classWeightParameter,
}

function featuresPerSplit(setting: TreeSettings['maxFeatures'], featureCount: number): number {
  if (setting === 'sqrt') return Math.floor(Math.sqrt(featureCount))
  if (setting === 'log2') return Math.max(1, 31 - Math.clz32(featureCount))
  return setting === 'all' ? featureCount : setting
}

export function treeLimits(
  { maxFeatures, maxDepth, minLeafRows }: Omit<TreeSettings, 'classWeight'>,
  featureCount: number,
  context: FitContext,
): TreeLimits {
  const wanted = featuresPerSplit(maxFeatures, featureCount)
  if (wanted > featureCount) {
    context.note({ code: 'split-features-lowered', wanted, used: featureCount })
  }
  return {
    maxFeatures: Math.min(wanted, featureCount),
    maxDepth: maxDepth === 'none' ? Infinity : maxDepth,
    minLeafRows,
  }
}

/** The same rows, each with its weight multiplied by that of its class. */
export function withClassWeight(data: LabelledRows, setting: ClassWeight): LabelledRows {
  if (setting === 'none') return data
  const byClass = classWeights(data, setting)
  const weights = Float64Array.from(
    data.labels,
    (label, row) => byClass[label] * (data.weights?.[row] ?? 1),
  )
  return { ...data, weights }
}
