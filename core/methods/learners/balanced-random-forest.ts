import { classCounts, rowsByClass } from '#core/data/rows'
import { RATIO } from '../samplers/targets'
import { citing } from '../bibliography/works'
import type { Learner } from './learner'
import {
  averageOf,
  forestParameters,
  growTrees,
  startGrowing,
  type BaggingSettings,
} from './trees/forest'
import { drawByClass, underSampledSizes } from './trees/samples'

export const balancedRandomForest: Learner<BaggingSettings & { ratio: number }> = {
  id: 'balanced-random-forest',
  label: 'Balanced random forest',
  summary:
    'A random forest in which each tree draws, with replacement, as many rows from every class as the smallest has.',
  ...citing('chen2004'),
  revision: 2,
  parameters: { ...forestParameters, ratio: RATIO },
  fit(data, settings, context) {
    const { grower, limits } = startGrowing(data, settings, context)
    const groups = rowsByClass(data)
    const sizes = underSampledSizes(classCounts(data), settings.ratio)
    const trees = growTrees(settings.trees, () =>
      grower.growOnSample(drawByClass(groups, sizes, context.random), limits),
    )
    grower.release()
    return averageOf(trees, data.classes.length)
  },
}
