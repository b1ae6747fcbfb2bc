// All that is chosen from the inner folds: the members' weights, and how scores become classes.
import { ln } from '#core/base/math'
import { classCounts, type LabelledRows } from '#core/data/rows'
import type { FitContext } from '#core/methods/fit-context'
import { metricById } from '#core/metrics/catalogue'
import { bestThreshold, bestPriorPower, DECIDED_BY, type Forecast, type Goal } from './decision'
import { equalPool, fitPool } from './fit-pool'
import { heldOutSplits, scoreHeldOut, type Candidate } from './held-out'
import { pooledShares, type Pool } from './pool'

export interface Plan {
  pool: Pool
  /** For two classes, unless it is the usual one. */
  threshold?: number
  /** How scores become classes, in words. */
  decision: string
}

function plainPlan(pool: Pool): Plan {
  return { pool, decision: 'the likeliest class' }
}

function planFor(goal: Goal, pool: Pool, forecast: Forecast, counts: number[]): Plan {
  // Nothing beats the likeliest class on accuracy, and it leaves the probabilities as they are.
  if (DECIDED_BY[goal] === 'accuracy') return plainPlan(pool)
  const metric = metricById(DECIDED_BY[goal])
  if (counts.length === 2) {
    const threshold = bestThreshold(forecast, metric)
    return { pool, threshold, decision: `a threshold set for ${metric.label}` }
  }
  const sizes = pool.present.map((label) => counts[label])
  const power = bestPriorPower(forecast, sizes, metric)
  if (power === 0) return plainPlan(pool)
  return {
    pool: { ...pool, offsets: pool.offsets.map((offset, at) => offset - power * ln(sizes[at])) },
    decision: `small classes favoured for ${metric.label}, at strength ${power} of 1`,
  }
}

/** `counts` are the classes' sizes in the training fold, of which `data` may be a sample. */
export function makePlan(
  data: LabelledRows,
  counts: number[],
  candidates: Candidate[],
  goal: Goal,
  { random, note }: FitContext,
): Plan {
  const present = [...counts.keys()].filter((label) => counts[label] > 0)
  const canCompare = counts.filter((count) => count > 1).length >= 2
  const splits = canCompare ? heldOutSplits(data, random) : []
  if (splits.length === 0) {
    note({ code: 'auto-compared-nothing' })
    return plainPlan(equalPool(candidates.length, present))
  }
  const rowWeights = classCounts(data).map((kept, label) => counts[label] / Math.max(1, kept))
  const held = {
    ...scoreHeldOut(data, splits, candidates, random),
    classes: data.classes,
    rowWeights,
  }
  const { pool, isInformed } = fitPool(held, present)
  if (!isInformed) {
    note({ code: 'auto-at-chance' })
  }
  const shares = pooledShares(pool, held.logScores, counts.length)
  const weights = Float64Array.from(held.labels, (label) => rowWeights[label])
  return planFor(goal, pool, { shares, weights, present }, counts)
}
