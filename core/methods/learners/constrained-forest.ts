import { classCounts } from '#core/data/rows'
import { adapting } from '../bibliography/works'
import type { Learner } from './learner'
import {
  averageOf,
  forestParameters,
  growTrees,
  startGrowing,
  type BaggingSettings,
} from './trees/forest'

export const constrainedForest: Learner<BaggingSettings> = {
  id: 'constrained-forest',
  label: 'Constrained forest',
  summary:
    'A random forest that keeps only bootstrap samples no more imbalanced than the training rows, and weighs each tree by its sample’s minority rows per majority row. It follows the idea of its source, not its formulas.',
  ...adapting('wei2018'),
  revision: 2,
  parameters: forestParameters,
  fit(data, settings, context) {
    const { grower, limits } = startGrowing(data, settings, context)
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
    grower.release()
    return averageOf(trees, data.classes.length, coefficients)
  },
}
