import { exp, sum } from '#core/base/math'
import type { LabelledRows } from '#core/data/rows'
import type { FitContext } from '../fit-context'
import { smote, prepareSmote } from '../samplers/smote'
import type { SmoteSettings } from '../samplers/smote-family'
import {
  adaBoostParameters,
  boost,
  depthLimit,
  withoutZeroWeights,
  type AdaBoostSettings,
  type GrowOnSample,
} from './adaboost/loop'
import { presentLabels, voteShareModel } from './adaboost/votes'
import {
  edgeOf,
  PERFECT_TREE_VOTE,
  normalise,
  startingWeights,
  type Weighting,
} from './adaboost/weighting'
import type { Learner } from './learner'
import { growOnce } from './trees/grower'
import { meanShares } from './trees/tree'

/**
 * For each row in turn and each class that is not its own: from 0, where the tree is sure of the
 * row's own class, to 1, where it is sure of that other one.
 */
function pairLosses(
  { labels, classes }: LabelledRows,
  present: number[],
  shares: Float64Array,
): Float64Array {
  const losses = new Float64Array(labels.length * (present.length - 1))
  let pair = 0
  for (let row = 0; row < labels.length; row++) {
    const start = row * classes.length
    for (let at = 0; at < present.length; at++) {
      if (present[at] === labels[row]) continue
      losses[pair++] = (1 - shares[start + labels[row]] + shares[start + present[at]]) / 2
    }
  }
  return losses
}

/** Freund and Schapire's AdaBoost.M2, which weighs each pair of a row and a wrong class. */
export function pseudoLoss(data: LabelledRows, learningRate: number): Weighting {
  const present = presentLabels(data)
  const rivals = present.length - 1
  const weights = startingWeights(data)
  const pairs = new Float64Array(weights.length * rivals).map(
    (_, pair) => weights[Math.floor(pair / rivals)] / rivals,
  )

  function reweigh(losses: Float64Array, vote: number): void {
    for (let pair = 0; pair < pairs.length; pair++) pairs[pair] *= exp(vote * losses[pair])
    normalise(pairs)
    weights.fill(0)
    for (let pair = 0; pair < pairs.length; pair++)
      weights[Math.floor(pair / rivals)] += pairs[pair]
  }

  return {
    weights,
    judge(tree) {
      const shares = meanShares([tree], data.features, data.classes.length)
      const losses = pairLosses(data, present, shares)
      let loss = 0
      for (let pair = 0; pair < pairs.length; pair++) loss += pairs[pair] * losses[pair]
      if (loss === 0) return { tree, vote: PERFECT_TREE_VOTE }
      const edge = edgeOf((1 - loss) / loss)
      if (edge === undefined) return undefined
      const vote = learningRate * edge
      return { tree, vote, reweigh: () => reweigh(losses, vote) }
    },
  }
}

/**
 * Makes samples of the real rows at their current `weights`, then new synthetic rows, each at the
 * weight that its seed had before the first round.
 */
export function smoteSampler(
  data: LabelledRows,
  settings: SmoteSettings,
  context: FitContext,
): (weights: Float64Array) => LabelledRows {
  const grow = prepareSmote(data, settings, context)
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
  family: 'AdaBoost and boosting for imbalanced data',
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
    const data = withoutZeroWeights(given)
    const limits = depthLimit(data, settings.maxDepth)
    const sampleAt = smoteSampler(data, settings, context)
    const growOnSample: GrowOnSample = (weights) =>
      growOnce(sampleAt(weights), context.random, limits)
    const weighting = pseudoLoss(data, settings.learningRate)
    return voteShareModel(boost(data, settings, context, weighting, growOnSample), data, context)
  },
}
