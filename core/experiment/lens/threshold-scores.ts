// One cell at any threshold. Its scores are sorted once, and each threshold is then two searches a fold.
import { POSITIVE } from '#core/data/rows'
import type { StoredFold } from '../results/cell'
import type { Cell } from '../results/types'
import { countAtMost } from '#core/metrics/auc'
import { sortScores, type SortedScores } from '#core/metrics/score-curves'
import type { Assessment, Confusion } from '#core/metrics/types'

/** Of a finished cell of two classes. Unlike the pooled scores, a fold's may lack a class. */
export interface ThresholdScores {
  folds: SortedScores[]
  pooled: SortedScores
}

/** Null where only labels were imported. */
export function thresholdScores(stored: StoredFold[]): ThresholdScores | null {
  const parts = stored.flatMap((fold) => (fold.status === 'done' ? fold.result : []))
  if (parts.some(({ scores }) => scores.length === 0)) return null
  return {
    folds: parts.map((part) => sortScores([part], 2, POSITIVE)),
    pooled: sortScores(parts, 2, POSITIVE),
  }
}

function confusionAt({ negatives, positives }: SortedScores, threshold: number): Confusion {
  return [negatives, positives].map((sorted) => {
    const below = sorted.length === 0 ? 0 : countAtMost(sorted, threshold)
    return [below, sorted.length - below]
  })
}

/** Leaves the metrics of the scores as they are, so it serves only for those of the counts. */
function recounted(cell: Cell, count: (own: Confusion, fold: number | null) => Confusion): Cell {
  const changed = (own: Assessment, fold: number | null): Assessment => ({
    ...own,
    confusion: count(own.confusion, fold),
  })
  return {
    ...cell,
    folds: cell.folds.map((fold, at) =>
      fold.status === 'done' ? { ...fold, assessment: changed(fold.assessment, at) } : fold,
    ),
    pooled: cell.pooled && changed(cell.pooled, null),
  }
}

export function countsAt(cell: Cell, { folds, pooled }: ThresholdScores, threshold: number): Cell {
  return recounted(cell, (_, fold) => confusionAt(fold === null ? pooled : folds[fold], threshold))
}

export function countsSwapped(cell: Cell): Cell {
  return recounted(cell, (own) => own.map((row) => row.toReversed()).reverse())
}

export function scoresSwapped({ positives, negatives }: SortedScores): SortedScores {
  const negated = (sorted: Float64Array): Float64Array => sorted.map((score) => -score).reverse()
  return { positives: negated(negatives), negatives: negated(positives) }
}
