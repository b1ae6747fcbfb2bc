import { classCounts, rowsByClass } from '#core/data/rows'
import { RATIO } from '../samplers/targets'
import type { Learner } from './learner'
import { averageOf, forestParameters, growTrees, type BaggingSettings } from './trees/forest'
import { TreeGrower } from './trees/grower'
import { drawByClass, underSampledSizes } from './trees/samples'
import { treeLimits } from './trees/settings'

export const balancedRandomForest: Learner<BaggingSettings & { ratio: number }> = {
  id: 'balanced-random-forest',
  label: 'Balanced random forest',
  inText: 'a balanced random forest',
  family: 'bagging for imbalanced data',
  summary:
    'A random forest in which each tree draws, with replacement, as many rows from every class as the smallest has.',
  references: [
    {
      key: 'chen2004',
      kind: 'techreport',
      authors: ['Chen, C.', 'Liaw, A.', 'Breiman, L.'],
      year: 2004,
      title: 'Using random forest to learn imbalanced data',
      venue: 'Department of Statistics, University of California, Berkeley',
      number: '666',
    },
  ],
  revision: 2,
  parameters: { ...forestParameters, ratio: RATIO },
  fit(data, settings, context) {
    using grower = new TreeGrower(data, context.random, settings)
    const limits = treeLimits(settings, data.features.length, context)
    const groups = rowsByClass(data)
    const sizes = underSampledSizes(classCounts(data), settings.ratio)
    const trees = growTrees(settings.trees, () =>
      grower.growOnSample(drawByClass(groups, sizes, context.random), limits),
    )
    return averageOf(trees, data.classes.length)
  },
}
