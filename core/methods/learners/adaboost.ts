import { citing } from '../bibliography/works'
import { samme } from './adaboost/discrete'
import { boost } from './adaboost/loop'
import { adaBoostParameters, withoutWeightless, type AdaBoostSettings } from './adaboost/settings'
import { softmaxModel } from './adaboost/votes'
import { classWeightParameter, type ClassWeight } from './class-weight'
import type { Learner } from './learner'
import { withClassWeight } from './trees/settings'

export const adaBoost: Learner<AdaBoostSettings & { classWeight: ClassWeight }> = {
  id: 'adaboost',
  label: 'AdaBoost',
  summary:
    'A weighted vote of stumps or small trees, each grown with more weight on the rows that the last got wrong (SAMME).',
  ...citing('freund1997', 'zhu2009'),
  revision: 1,
  parameters: { ...adaBoostParameters, classWeight: classWeightParameter },
  fit(given, settings, context) {
    const data = withClassWeight(withoutWeightless(given), settings.classWeight)
    const voters = boost(data, settings, context, samme(data, settings.learningRate))
    return softmaxModel(voters, data, context)
  },
}
