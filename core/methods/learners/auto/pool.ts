// A logarithmic pool: each class's logit is its offset plus the members' weighted log scores.
import { ln } from '#core/base/math'
import type { Column } from '#core/data/columns'
import type { Model } from '../learner'
import { softmaxShares } from '../linear/softmax'

/** Keeps one member's score of 0 from being a veto. Saved models depend on it. */
const SMOOTHING = 0.001

export interface Pool {
  /** One for each member. */
  weights: Float64Array
  /** The classes that had training rows, ascending. The others are never predicted. */
  present: number[]
  /** One for each class that is present. */
  offsets: Float64Array
}

export function logScoresOf(member: Model, features: Column[]): Float64Array {
  return member.predict(features).map((share) => ln(share + SMOOTHING))
}

/** Rows × classes, as each member's `logScores` is. */
export function pooledShares(
  { weights, present, offsets }: Pool,
  logScores: Float64Array[],
  classCount: number,
): Float64Array {
  const logits = present.map((label, at) => {
    const column = new Float64Array(logScores[0].length / classCount).fill(offsets[at])
    logScores.forEach((own, member) => {
      for (let row = 0; row < column.length; row++) {
        column[row] += weights[member] * own[row * classCount + label]
      }
    })
    return column
  })
  return softmaxShares(logits, present, classCount)
}

export function poolModel(members: Model[], pool: Pool, classCount: number): Model {
  return {
    predict(features) {
      const logScores = members.map((member) => logScoresOf(member, features))
      return pooledShares(pool, logScores, classCount)
    },
    state: () => ({ kind: 'log-pool', members: members.map((member) => member.state()), ...pool }),
  }
}
