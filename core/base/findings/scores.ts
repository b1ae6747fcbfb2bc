interface PoolFindings {
  'no-fold-to-rank': object
  'class-pairs-apart': { apart: number; pairs: number }
}

interface PredictionFindings {
  'ranked-within-folds': { folds: number }
  'one-actual-label': { label: string }
  'positive-by-name': { positive: string }
  'positive-by-order': { positive: string; isTie: boolean }
  'positive-against-rest': { positive: string; rest: string[] }
  'predictions-lack-scores': { isMany: boolean }
  'scores-not-probabilities': object
  'scores-not-summing': object
  'scores-below-chance': { positive: string }
  'score-owner-unclear': { positive: string; other: string }
  'score-threshold-unclear': { lowest: number; highest: number }
  'import-unchecked': object
}

interface ResultTableFindings {
  'table-summary-rows': { rows: string[] }
  'table-spread-columns': { columns: string[] }
  'table-describing-columns': { columns: string[] }
  'table-summary-columns': { columns: string[] }
  'table-first-numbers': object
  'table-of-loss': { metric: string }
  'table-column-unclear': { column: string; sign: 'name' | 'values' }
  'table-header-unclear': object
  'table-names-unclear': { column: string }
  'table-rows-repeat': { rows: number }
}

/** What concerns pooled scores, and scores and predictions that were made elsewhere. */
export type ScoreFindings = PoolFindings & PredictionFindings & ResultTableFindings
