// Models that read no column: a constant, and those that are made of other models' scores.
import { exp } from '#core/base/math'
import type { Model } from './learner'

export function meanOf(members: Model[], classCount: number): Model {
  return {
    predict(features) {
      const totals = new Float64Array(features[0].values.length * classCount)
      for (const member of members) {
        const scores = member.predict(features)
        for (let at = 0; at < totals.length; at++) totals[at] += scores[at]
      }
      return totals.map((total) => total / members.length)
    },
    state: () => ({ kind: 'mean', members: members.map((member) => member.state()) }),
  }
}

/** Multiplies each class's share by its weight, and brings each row's sum back to 1. */
export function withVoteWeights(votes: Model, weights: Float64Array): Model {
  return {
    predict(features) {
      const shares = votes.predict(features)
      for (let start = 0; start < shares.length; start += weights.length) {
        let total = 0
        for (let label = 0; label < weights.length; label++) {
          shares[start + label] *= weights[label]
          total += shares[start + label]
        }
        for (let label = 0; label < weights.length; label++) shares[start + label] /= total
      }
      return shares
    },
    state: () => ({ kind: 'weighted-votes', votes: votes.state(), weights }),
  }
}

/** A softmax of the shares of the K `present` classes, times K / (K − 1)². The others have none. */
export function softmaxOf(votes: Model, present: number[], classCount: number): Model {
  const rivals = Math.max(1, present.length - 1)
  const sharpness = present.length / (rivals * rivals)
  return {
    predict(features) {
      const scores = votes.predict(features)
      for (let start = 0; start < scores.length; start += classCount) {
        let total = 0
        for (const label of present) {
          scores[start + label] = exp(sharpness * scores[start + label])
          total += scores[start + label]
        }
        for (const label of present) scores[start + label] /= total
      }
      return scores
    },
    state: () => ({ kind: 'softmax-votes', votes: votes.state(), present }),
  }
}

/** Gives every row the same `shares`, one for each class. */
export function constantModel(shares: Float64Array): Model {
  return {
    predict: ([{ values }]) =>
      new Float64Array(values.length * shares.length).map((_, at) => shares[at % shares.length]),
    state: () => ({ kind: 'constant', shares }),
  }
}
