import type { Cell, FoldResult } from '#core/experiment/results/types'
import { assess, predictedLabels } from '#core/metrics/assess'
import { pool } from '#core/metrics/pool'
import type { Assessment, Predictions } from '#core/metrics/types'

export interface Scored {
  actual: number[]
  scores: number[]
  threshold?: number
}

export function predictionsFrom({ actual, scores, threshold = 0.5 }: Scored): Predictions {
  const values = Float64Array.from(scores)
  return {
    classCount: 2,
    actual: Int32Array.from(actual),
    predicted: predictedLabels(values, threshold),
    scores: values,
  }
}

export function assessScored(scored: Scored): Assessment {
  return assess(predictionsFrom(scored))
}

/** Rows that give these counts at the threshold 0.5. */
export function withCounts(tp: number, fn: number, fp: number, tn: number): Scored {
  const repeat = (count: number, value: number) => new Array<number>(count).fill(value)
  return {
    actual: [...repeat(tp + fn, 1), ...repeat(fp + tn, 0)],
    scores: [...repeat(tp, 0.9), ...repeat(fn, 0.1), ...repeat(fp, 0.9), ...repeat(tn, 0.1)],
  }
}

export function cellOf(folds: (Scored | 'failed' | 'pending')[]): Cell {
  const done = folds.filter((fold) => typeof fold !== 'string')
  const results = folds.map((fold, index): FoldResult => {
    const place = { repeat: 1, fold: index + 1 }
    if (fold === 'pending') return { ...place, status: fold }
    if (fold === 'failed') return { ...place, status: fold, error: 'Out of memory.' }
    return { ...place, status: 'done', assessment: assessScored(fold), notes: [], seconds: 0 }
  })
  return {
    dataset: 0,
    method: 0,
    status: (['failed', 'pending'] as const).find((status) => folds.includes(status)) ?? 'done',
    folds: results,
    pooled: done.length > 0 ? pool(done.map(predictionsFrom)) : null,
    notes: [],
  }
}
