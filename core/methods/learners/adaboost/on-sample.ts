import type { FitContext } from '#core/methods/fit-context'
import type { LabelledRows } from '#core/data/rows'
import type { Model } from '../learner'
import { samme } from './discrete'
import { boost } from './loop'
import { redrawing } from './redraw'
import type { AdaBoostSettings } from './settings'
import { softmaxModel } from './votes'

/** Plain AdaBoost on one random sample of `data`, which holds every class that `data` does. */
export function boostedOnSample(
  data: LabelledRows,
  drawSample: () => LabelledRows,
  settings: AdaBoostSettings,
  context: FitContext,
): Model {
  const voters = redrawing(() => {
    const sample = drawSample()
    const found = boost(sample, settings, context, samme(sample, settings.learningRate))
    return found.length > 0 ? found : undefined
  }, context)
  return softmaxModel(voters ?? [], data, context)
}
