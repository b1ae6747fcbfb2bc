import { ln } from '#core/base/math'
import type { Column } from '#core/data/columns'
import { recode, UNSEEN } from '../encoding'
import type { Model } from '../learner'
import { softmaxShares } from '../linear/softmax'

/** A normal curve for each present class, in multiples of `unit`. */
export type Curves = { feature: number; unit: number; means: Float64Array; variances: Float64Array }

/** For each present class, the log of its share of each category in `seen`. */
export type Frequencies = { feature: number; seen: Int32Array; logShares: Float64Array[] }

export type BayesState = {
  present: number[]
  logPriors: Float64Array
  numeric: Curves[]
  nominal: Frequencies[]
}

/** Keeps the sum over columns finite, however far out a row lies. */
const MOST_SURPRISE = 1e300

function addCurves(curves: Curves, { values }: Column, logits: Float64Array[]): void {
  const { unit, means, variances } = curves
  variances.forEach((spread, at) => {
    const logSpread = ln(spread)
    for (let row = 0; row < values.length; row++) {
      const gap = values[row] / unit - means[at]
      if (Number.isNaN(gap)) continue
      logits[at][row] -= (logSpread + Math.min((gap * gap) / spread, MOST_SURPRISE)) / 2
    }
  })
}

function addFrequencies(
  frequencies: Frequencies,
  { values }: Column,
  logits: Float64Array[],
): void {
  const { seen, logShares } = frequencies
  recode(seen, values).forEach((code, row) => {
    if (code === UNSEEN) return
    for (let at = 0; at < logits.length; at++) logits[at][row] += logShares[at][code]
  })
}

export function bayesModel(state: BayesState, classCount: number): Model {
  return {
    predict(features) {
      const rows = features[0].values.length
      const logits = Array.from(state.logPriors, (prior) => new Float64Array(rows).fill(prior))
      for (const own of state.numeric) addCurves(own, features[own.feature], logits)
      for (const own of state.nominal) addFrequencies(own, features[own.feature], logits)
      return softmaxShares(logits, state.present, classCount)
    },
    state: () => ({ kind: 'naive-bayes', ...state }),
  }
}
