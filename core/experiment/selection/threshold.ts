import { sum } from '#core/base/math'
import { recall, type Counts } from '#core/metrics/counts'
import { f1 } from '#core/metrics/definitions/f1'
import { gMean } from '#core/metrics/definitions/g-mean'
import { iba } from '#core/metrics/definitions/iba'
import { scoreGroups } from './score-groups'
import type { Scored, ThresholdRule } from './types'

interface Cut {
  threshold: number
  counts: Counts
}

/** At least `lower` and below `upper`, so that only `upper` exceeds it. */
function between(lower: number, upper: number): number {
  const middle = (lower + upper) / 2
  return middle < upper ? middle : lower
}

/** Every way to part the scores, from all rows positive to none. */
function cutsOf(scored: Scored): Cut[] {
  const groups = scoreGroups(scored)
  const tp = sum(groups.map(({ positives }) => positives))
  let counts = { tp, fp: scored.actual.length - tp, fn: 0, tn: 0 }
  const lowest = groups[0].score
  const cuts = [{ threshold: lowest > 0 ? between(0, lowest) : -Number.EPSILON, counts }]
  groups.forEach(({ score, positives, negatives }, at) => {
    const { tp, fp, fn, tn } = counts
    counts = { tp: tp - positives, fp: fp - negatives, fn: fn + positives, tn: tn + negatives }
    cuts.push({ threshold: between(score, groups[at + 1]?.score ?? 1), counts })
  })
  return cuts
}

function meritUnder(rule: ThresholdRule): (counts: Counts) => number {
  if ('recall' in rule) {
    return (counts) => (recall(counts) >= rule.recall ? counts.fn + counts.tn : -Infinity)
  }
  if ('cost' in rule) {
    const { falseNegative, falsePositive } = rule.cost
    return ({ fn, fp }) => -(fn * falseNegative + fp * falsePositive)
  }
  const formula = { gMean, f1, iba }[rule.maximise]
  return (counts) => formula(counts, rule)
}

/**
 * The best threshold for these scores, midway between two of them. Of equally good ones it is the
 * middle one. Both classes must be present.
 */
export function chooseThreshold(rule: ThresholdRule, scored: Scored): number {
  const cuts = cutsOf(scored)
  const trialScore = meritUnder(rule)
  const merits = cuts.map(({ counts }) => trialScore(counts))
  const top = merits.reduce((a, b) => Math.max(a, b))
  const best = cuts.filter((_, at) => merits[at] === top)
  return best[(best.length - 1) >> 1].threshold
}
