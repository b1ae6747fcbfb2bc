import { RATIO, shrinkTargets } from '../samplers/targets'
import {
  adaBoostParameters,
  boost,
  withoutZeroWeights,
  type AdaBoostSettings,
  type GrowOnSample,
} from './adaboost/loop'
import { drawRows, weightsOfChosen } from './adaboost/samples'
import { softmaxModel } from './adaboost/votes'
import { samme } from './adaboost/weighting'
import type { Learner } from './learner'

export const rusBoost: Learner<AdaBoostSettings & { ratio: number }> = {
  id: 'rusboost',
  label: 'RUSBoost',
  family: 'AdaBoost and boosting for imbalanced data',
  summary:
    'AdaBoost in which each tree is grown on a new random under-sample, and judged on all the rows.',
  references: [
    {
      key: 'seiffert2010',
      kind: 'article',
      authors: ['Seiffert, C.', 'Khoshgoftaar, T. M.', 'Van Hulse, J.', 'Napolitano, A.'],
      year: 2010,
      title: 'RUSBoost: a hybrid approach to alleviating class imbalance',
      venue: 'IEEE Transactions on Systems, Man, and Cybernetics, Part A: Systems and Humans',
      volume: '40',
      number: '1',
      pages: '185–197',
    },
  ],
  revision: 1,
  parameters: { ...adaBoostParameters, ratio: RATIO },
  fit(given, settings, context) {
    const data = withoutZeroWeights(given)
    const targets = shrinkTargets(data, settings.ratio, context)
    const growOnSample: GrowOnSample = (weights, grow) =>
      grow(
        weightsOfChosen(weights, targets, ({ rows, size }) => drawRows(rows, size, context.random)),
      )
    const weighting = samme(data, settings.learningRate)
    return softmaxModel(boost(data, settings, context, weighting, growOnSample), data, context)
  },
}
