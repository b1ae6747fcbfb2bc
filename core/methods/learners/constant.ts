import type { Model } from './learner'

/** Gives every row the same `shares`, one for each class. */
export function constantModel(shares: Float64Array): Model {
  return {
    predict: ([{ values }]) =>
      new Float64Array(values.length * shares.length).map((_, at) => shares[at % shares.length]),
    state: () => ({ kind: 'constant', shares }),
  }
}
