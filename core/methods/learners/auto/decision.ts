// Turns probabilities into classes. Each held-out row counts toward every class by its probability,
// not by its label: with few rare rows, the metric of the labels jumps about from cut to cut.
import { exp, ln, sum } from '#core/base/math'
import { POSITIVE } from '#core/data/rows'
import type { Metric, MetricId } from '#core/metrics/catalogue'
import type { Confusion } from '#core/metrics/types'

/**
 * Each metric that can be asked for, and the one by which rows are then given their classes. A
 * metric of the scores alone leaves that open, so it borrows from its nearest kin. Recall,
 * precision and specificity are absent because a useless threshold maximises each.
 */
export const DECIDED_BY = {
  auc: 'gMean',
  gMean: 'gMean',
  f1: 'f1',
  averagePrecision: 'f1',
  f1Macro: 'f1Macro',
  balancedAccuracy: 'balancedAccuracy',
  mcc: 'mcc',
  kappa: 'kappa',
  accuracy: 'accuracy',
  brier: 'accuracy',
  logLoss: 'accuracy',
} as const satisfies Partial<Record<MetricId, MetricId>>

export type Goal = keyof typeof DECIDED_BY

const THRESHOLD_STEPS = 200
const PRIOR_POWERS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]
const NO_SCORES = { auc: null, averagePrecision: null, measures: {} }

export interface Forecast {
  /** Rows × classes. */
  shares: Float64Array
  /** How many training rows each row stands for. */
  weights: Float64Array
  /** The classes that have training rows. */
  present: number[]
}

/** `decide` gives a position in `present` for the row whose shares begin at `start`. */
function expectedConfusion(
  { shares, weights, present }: Forecast,
  decide: (start: number) => number,
): Confusion {
  const classCount = shares.length / weights.length
  const confusion = present.map(() => present.map(() => 0))
  for (let row = 0; row < weights.length; row++) {
    const predicted = decide(row * classCount)
    for (let actual = 0; actual < present.length; actual++) {
      confusion[actual][predicted] += weights[row] * shares[row * classCount + present[actual]]
    }
  }
  return confusion
}

/** Of equally good candidates, the middle one. */
function bestOf(
  candidates: number[],
  metric: Metric,
  confusionAt: (candidate: number) => Confusion,
): number {
  const merits = candidates.map(
    (candidate) =>
      metric.value({ ...NO_SCORES, confusion: confusionAt(candidate) }, { ibaAlpha: 0 }) ??
      -Infinity,
  )
  const top = Math.max(...merits)
  const best = candidates.filter((_, at) => merits[at] === top)
  return best[best.length >> 1]
}

/** For two classes. It tries even steps of the log-odds, from the lowest row's to the highest's. */
export function bestThreshold(forecast: Forecast, metric: Metric): number {
  const { shares } = forecast
  let [low, high] = [Infinity, -Infinity]
  for (let start = 0; start < shares.length; start += 2) {
    const logOdds = ln(shares[start + POSITIVE] / shares[start])
    low = Math.min(low, logOdds)
    high = Math.max(high, logOdds)
  }
  const thresholds = Array.from(
    { length: THRESHOLD_STEPS + 1 },
    (_, step) => 1 / (1 + exp(-low - ((high - low) * step) / THRESHOLD_STEPS)),
  )
  return bestOf(thresholds, metric, (threshold) =>
    expectedConfusion(forecast, (start) => Number(shares[start + POSITIVE] > threshold)),
  )
}

/**
 * For more classes, where the highest score wins: the power of its size by which each class's
 * probability is best divided. 0 leaves them as they are, and 1 treats the classes as equally common.
 */
export function bestPriorPower(forecast: Forecast, sizes: number[], metric: Metric): number {
  const { shares, present } = forecast
  return bestOf(PRIOR_POWERS, metric, (power) => {
    const factors = sizes.map((size) => exp(-power * ln(size / sum(sizes))))
    return expectedConfusion(forecast, (start) => {
      const scaled = factors.map((factor, at) => factor * shares[start + present[at]])
      return scaled.indexOf(Math.max(...scaled))
    })
  })
}
