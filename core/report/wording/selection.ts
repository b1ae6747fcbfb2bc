import { describeValue } from '#core/base/declaration'
import type { Candidates, ThresholdRule } from '#core/experiment/selection/types'
import { atOptions, metricById } from '#core/metrics/catalogue'

/** A number as it is, and a rule as what follows "chosen for": "the best G-mean". */
export function thresholdText(threshold: number | ThresholdRule): string {
  if (typeof threshold !== 'object') return String(threshold)
  if ('recall' in threshold) return `a recall of ${threshold.recall}`
  if ('cost' in threshold) {
    const { falseNegative, falsePositive } = threshold.cost
    return `the least cost, at ${falseNegative} a false negative and ${falsePositive} a false positive`
  }
  return `the best ${metricById(threshold.maximise).label}${atOptions(threshold.maximise, threshold)}`
}

/** For lists of settings, which hold no rules. */
export function thresholdSetting(threshold: number | ThresholdRule): number | string {
  return typeof threshold === 'number' ? threshold : `chosen for ${thresholdText(threshold)}`
}

/** A list as a set, and an interval in square brackets. */
export function candidatesText(candidates: Candidates): string {
  if (Array.isArray(candidates)) return `{${candidates.map(describeValue).join(', ')}}`
  const { min, max, scale } = candidates
  return `[${min}, ${max}]${scale === 'log' ? ' on a log scale' : ''}`
}
