// Whose scores a column holds, as far as the predictions beside it show.
import { POSITIVE } from '#core/data/rows'
import { pool } from '#core/metrics/pool'

interface Decided {
  predicted: Int32Array
  scores: Float64Array
}

/** True if they are the positive class's, false if the other's, and null if nothing shows it. */
export function scoresArePositive(folds: Decided[]): boolean | null {
  // Each fold may have its own threshold.
  const { auc } = pool(
    folds.map(({ predicted, scores }) => ({ classCount: 2, actual: predicted, predicted, scores })),
  )
  if (auc !== null) return auc === 0.5 ? null : auc > 0.5
  const agreements = new Set(
    folds.flatMap(({ predicted, scores }) =>
      Array.from(scores, (score, row) => score > 0.5 === (predicted[row] === POSITIVE)),
    ),
  )
  return agreements.size === 1 ? agreements.has(true) : null
}
