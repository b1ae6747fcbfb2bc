import type { Parameter } from '#core/base/declaration'
import { indices } from '#core/base/math'
import type { LabelledRows } from '#core/data/rows'
import { classWeights, type ClassWeight } from '../class-weight'

export const COST: Parameter<number> = {
  label: 'Cost (C)',
  help: 'What training errors cost against the L2 penalty. A lower cost gives a smoother model.',
  default: 1,
  range: { min: 0.000001, max: 1_000_000 },
  phrases: { '#': 'C = #' },
}

export interface Weighted {
  /** Each row's own weight times its class's. */
  weights: Float64Array
  classTotals: number[]
  /** The classes that have any weight, ascending. The others are never predicted. */
  present: number[]
}

export function weigh(data: LabelledRows, setting: ClassWeight): Weighted {
  const byClass = classWeights(data, setting)
  const weights = new Float64Array(data.labels.length)
  const classTotals = data.classes.map(() => 0)
  data.labels.forEach((label, row) => {
    weights[row] = byClass[label] * (data.weights?.[row] ?? 1)
    classTotals[label] += weights[row]
  })
  const present = [...indices(classTotals.length)].filter((label) => classTotals[label] > 0)
  return { weights, classTotals, present }
}
