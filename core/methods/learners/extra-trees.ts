import type { Learner } from './learner'
import { randomForest, type ForestSettings } from './random-forest'
import { averageOf, growTrees } from './trees/forest'
import { TreeGrower } from './trees/grower'
import { treeLimits, withClassWeight } from './trees/settings'

export const extraTrees: Learner<ForestSettings> = {
  id: 'extra-trees',
  label: 'Extra trees',
  inText: 'extra trees',
  family: 'trees and forests',
  summary:
    'Averages trees grown on all the rows. Each split draws some features and one random cut of each, and takes the best of those.',
  references: [
    {
      key: 'geurts2006',
      kind: 'article',
      authors: ['Geurts, P.', 'Ernst, D.', 'Wehenkel, L.'],
      year: 2006,
      title: 'Extremely randomized trees',
      venue: 'Machine Learning',
      volume: '63',
      number: '1',
      pages: '3–42',
    },
  ],
  revision: 1,
  parameters: randomForest.parameters,
  fit(data, settings, context) {
    const weighted = withClassWeight(data, settings.classWeight)
    using grower = new TreeGrower(weighted, context.random, { ...settings, cutsAtRandom: true })
    const limits = treeLimits(settings, data.features.length, context)
    const trees = growTrees(settings.trees, () => grower.grow(limits))
    return averageOf(trees, data.classes.length)
  },
}
