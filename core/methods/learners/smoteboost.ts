import type { FitContext } from '../fit-context'
import { sum } from '#core/base/math'
import type { LabelledRows } from '#core/data/rows'
import { smote, smoteGrower } from '../samplers/smote'
import type { SmoteSettings } from '../samplers/smote-family'
import { boost, type GrowOnSample } from './adaboost/loop'
import { pseudoLoss } from './adaboost/pseudo-loss'
import {
  adaBoostParameters,
  depthLimit,
  withoutWeightless,
  type AdaBoostSettings,
} from './adaboost/settings'
import { voteShareModel } from './adaboost/votes'
import type { Learner } from './learner'
import { growOnce } from './trees/grower'

/**
 * Makes samples of the real rows at their current `weights`, then new synthetic rows, each at the
 * weight that its seed had before the first round.
 */
export function smoteSampler(
  data: LabelledRows,
  settings: SmoteSettings,
  context: FitContext,
): (weights: Float64Array) => LabelledRows {
  const grow = smoteGrower(data, settings, context)
  const total = data.weights ? sum(data.weights) : data.labels.length
  return (weights) => {
    const grown = grow().data
    const grownWeights =
      grown.weights?.map((weight) => weight / total) ??
      new Float64Array(grown.labels.length).fill(1 / total)
    grownWeights.set(weights)
    return { ...grown, weights: grownWeights }
  }
}

export const smoteBoost: Learner<AdaBoostSettings & SmoteSettings> = {
  id: 'smoteboost',
  label: 'SMOTEBoost',
  summary:
    'AdaBoost.M2 in which each tree also sees new synthetic minority rows, and is judged on the real rows alone.',
  references: [
    {
      key: 'chawla2003',
      kind: 'inproceedings',
      authors: ['Chawla, N. V.', 'Lazarevic, A.', 'Hall, L. O.', 'Bowyer, K. W.'],
      year: 2003,
      title: 'SMOTEBoost: improving prediction of the minority class in boosting',
      venue: 'Knowledge Discovery in Databases: PKDD 2003',
      pages: '107–119',
    },
  ],
  revision: 1,
  pairs: { among: 'minority' },
  parameters: { ...adaBoostParameters, ...smote.parameters },
  fit(given, settings, context) {
    const data = withoutWeightless(given)
    const limits = depthLimit(data, settings.maxDepth)
    const sampleAt = smoteSampler(data, settings, context)
    const growOnSample: GrowOnSample = (weights) =>
      growOnce(sampleAt(weights), context.random, limits)
    const weighting = pseudoLoss(data, settings.learningRate)
    return voteShareModel(boost(data, settings, context, weighting, growOnSample), data, context)
  },
}
