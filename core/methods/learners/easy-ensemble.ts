import type { LabelledRows } from '#core/data/rows'
import { randomUnder } from '../samplers/random-under'
import { RATIO } from '../samplers/targets'
import { citing } from '../bibliography/works'
import { boostedOnSample } from './adaboost/on-sample'
import { adaBoostParameters, withoutWeightless, type AdaBoostSettings } from './adaboost/settings'
import { meanOf } from './combined'
import type { Learner } from './learner'

export const easyEnsemble: Learner<AdaBoostSettings & { subsets: number; ratio: number }> = {
  id: 'easy-ensemble',
  label: 'EasyEnsemble',
  summary: 'Averages several AdaBoost models, each trained on its own random under-sample.',
  ...citing('liu2009'),
  revision: 1,
  parameters: {
    subsets: {
      label: 'Subsets',
      help: 'How many under-samples are drawn. Each is boosted for the given number of rounds.',
      default: 10,
      range: { min: 1, max: 1000, integer: true },
    },
    ...adaBoostParameters,
    ratio: RATIO,
  },
  fit(given, settings, context) {
    const data = withoutWeightless(given)
    const drawSample = (): LabelledRows => randomUnder.resample(data, settings, context).data
    const members = Array.from({ length: settings.subsets }, () =>
      boostedOnSample(data, drawSample, settings, context),
    )
    return meanOf(members, data.classes.length)
  },
}
