import { centred, encode, settled, type Encoding } from '../encoding'
import type { Model } from '../learner'
import { designOf } from './design'
import { logitsOf } from './logistic-loss'
import { softmaxShares } from './softmax'

export type LogisticState = {
  encoding: Encoding
  /** Of the encoded numeric columns. */
  means: Float64Array
  present: number[]
  /**
   * For each present class (of two, for the second alone): one for each numeric column, one for
   * each indicator, and the intercept.
   */
  coefficients: Float64Array
}

export function logisticModel(state: LogisticState, classCount: number): Model {
  const { encoding, means, present, coefficients } = state
  return {
    predict(features) {
      const design = designOf(centred(encode(encoding, features), means))
      return softmaxShares(logitsOf(design, coefficients), present, classCount)
    },
    state: () => ({ kind: 'logistic', ...state, encoding: settled(encoding) }),
  }
}
