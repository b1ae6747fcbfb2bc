import { classCounts } from '#core/data/rows'
import type { Learner } from './learner'
import { averageOf, forestParameters, growTrees, type BaggingSettings } from './trees/forest'
import { TreeGrower } from './trees/grower'
import { treeLimits } from './trees/settings'

export const constrainedForest: Learner<BaggingSettings> = {
  id: 'constrained-forest',
  label: 'Constrained forest',
  inText: 'a constrained forest',
  family: 'bagging for imbalanced data',
  summary:
    'A random forest that keeps only bootstrap samples no more imbalanced than the training rows, and weighs each tree by its sample’s minority rows per majority row. It follows the idea of its source, not its formulas.',
  references: [
    {
      key: 'wei2018',
      kind: 'article',
      authors: ['Wei, Z.', 'Yang, Y.', 'Bai, J.'],
      year: 2018,
      title: 'An improved random forest algorithm based on unbalanced data',
      venue: 'Journal of Chongqing University',
      volume: '41',
      number: '4',
      pages: '54–62',
    },
  ],
  adapted: true,
  revision: 2,
  parameters: forestParameters,
  fit(data, settings, context) {
    using grower = new TreeGrower(data, context.random, settings)
    const limits = treeLimits(settings, data.features.length, context)
    const counts = classCounts(data)
    const majority = counts.reduce((best, own, label) => (own > counts[best] ? label : best), 0)
    const coefficients: number[] = []
    const trees = growTrees(settings.trees, (index) => {
      // The bound is the median of the count, so about half of all samples pass.
      const majorityRows = grower.drawBootstrap()[majority]
      if (majorityRows === 0 || majorityRows > counts[majority]) return undefined
      coefficients[index] = (data.labels.length - majorityRows) / majorityRows
      return grower.growOnDraws(limits)
    })
    return averageOf(trees, data.classes.length, coefficients)
  },
}
