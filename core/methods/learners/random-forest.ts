import { classWeightParameter, type ClassWeight } from './class-weight'
import type { Learner } from './learner'
import { averageOf, forestParameters, growTrees, type BaggingSettings } from './trees/forest'
import { TreeGrower } from './trees/grower'
import { treeLimits, withClassWeight } from './trees/settings'

export type ForestSettings = BaggingSettings & { classWeight: ClassWeight }

export const randomForest: Learner<ForestSettings> = {
  id: 'random-forest',
  label: 'Random forest',
  inText: 'a random forest',
  family: 'trees and forests',
  summary:
    'Averages trees, each grown on a bootstrap sample with a random choice of features at every split.',
  references: [
    {
      key: 'breiman2001',
      kind: 'article',
      authors: ['Breiman, L.'],
      year: 2001,
      title: 'Random forests',
      venue: 'Machine Learning',
      volume: '45',
      number: '1',
      pages: '5–32',
    },
  ],
  revision: 2,
  parameters: { ...forestParameters, classWeight: classWeightParameter },
  fit(data, settings, context) {
    const weighted = withClassWeight(data, settings.classWeight)
    using grower = new TreeGrower(weighted, context.random, settings)
    const limits = treeLimits(settings, data.features.length, context)
    const trees = growTrees(settings.trees, () => grower.growOnBootstrap(limits))
    return averageOf(trees, data.classes.length)
  },
}
