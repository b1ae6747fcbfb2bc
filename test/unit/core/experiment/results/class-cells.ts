import { buildCell, type StoredFold } from '#core/experiment/results/cell'
import type { Cell } from '#core/experiment/results/types'

export interface ClassFold {
  actual: number[]
  /** For each row, a score for each class. */
  scores: number[][]
}

/** Rows that give this confusion matrix, each certain of its prediction. */
export function withConfusion(confusion: number[][]): ClassFold {
  const pairs = confusion.flatMap((counts, actual) =>
    counts.flatMap((count, predicted) => Array.from({ length: count }, () => [actual, predicted])),
  )
  return {
    actual: pairs.map(([actual]) => actual),
    scores: pairs.map(([, predicted]) => confusion.map((_, label) => Number(label === predicted))),
  }
}

export function classCell(folds: ClassFold[], dataset = 0, method = 0): Cell {
  const stored = folds.map(({ actual, scores }, at): StoredFold => {
    const result = {
      rows: Int32Array.from(actual.keys()),
      actual: Int32Array.from(actual),
      scores: Float64Array.from(scores.flat()),
      ...{
        threshold: 0.5,
        curves: null,
        rounds: null,
        importance: null,
        choices: {},
        notes: [],
        seconds: 0,
      },
    }
    return { repeat: 1, fold: at + 1, status: 'done', result }
  })
  return buildCell(dataset, method, stored, folds[0].scores[0].length)
}
