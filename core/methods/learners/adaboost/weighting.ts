import { ln } from '#core/base/math'
import type { LabelledRows } from '#core/data/rows'
import type { Tree } from '../trees/tree'
import type { Voter } from './votes'

export interface Round extends Voter {
  /** Moves the weights on, if no other tree has been judged since. Absent after no mistake. */
  reweigh?(): void
}

/** How a relative of AdaBoost weighs its rows and its trees. */
export interface Weighting {
  /** For the next tree. They sum to 1, and change in place. */
  weights: Float64Array
  /** Tries a tree on all the training rows. Returns nothing if it is no better than chance. */
  judge(tree: Tree): Round | undefined
}

/** The formulas would give a faultless tree an infinite vote. scikit-learn gives it 1. */
export const FAULTLESS_VOTE = 1

/** Reweighing leaves the last tree exactly at chance, and rounding must not let it in again. */
const LEAST_EDGE = 1e-12

/** The log of a tree's odds against chance, if they favour it. */
export function edgeOf(odds: number): number | undefined {
  const edge = ln(odds)
  return edge > LEAST_EDGE ? edge : undefined
}

/** Scales to a sum of 1. The floor is scikit-learn's, and keeps easy rows from vanishing. */
export function normalise(weights: Float64Array): Float64Array {
  let total = 0
  for (let at = 0; at < weights.length; at++) total += weights[at]
  for (let at = 0; at < weights.length; at++) {
    const share = weights[at] / total
    weights[at] = share < Number.EPSILON ? Number.EPSILON : share
  }
  return weights
}

export function startingWeights({ weights, labels }: LabelledRows): Float64Array {
  return normalise(weights?.slice() ?? new Float64Array(labels.length).fill(1))
}
