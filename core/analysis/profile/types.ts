import type { Finding } from '#core/base/findings/finding'
import type { DateKind } from '#core/data/columns'

/** Why a data set is hard. The minority is its smallest class, whichever is positive. */
export interface Profile {
  minority: string
  minorityRows: number
  /** `absolute`: too few rows to learn from or to fill the folds. `none`: the classes are even. */
  rarity: 'none' | 'relative' | 'absolute'
  /** That verdict and its reason, in a sentence. */
  rarityReason: string
  /**
   * Shares of the minority's rows by how many of their five nearest neighbours are minority too:
   * 4 or 5, 2 or 3, 1, and 0. Null where there are too few rows or no usable column.
   */
  minorityTypes: { safe: number; borderline: number; rare: number; outlier: number } | null
  /** How many minority rows those shares rest on. */
  minorityRowsTyped: number
  /** Whether they come from a sample of the minority or of its neighbours. A note says which. */
  minorityTypesEstimated: boolean
  /**
   * The largest over the numeric columns, of the minority against the rest. Null if it is undefined
   * or infinite, which JSON cannot hold.
   */
  fisherRatio: number | null
  /** `fisherColumn` has one value throughout the minority and another throughout the rest. */
  fisherInfinite: boolean
  fisherColumn: string | null
  /** Rows whose inputs equal an earlier row's. */
  duplicateRows: number
  /** Rows whose inputs equal those of a row of another class. */
  conflictingRows: number
  constantColumns: string[]
  missingCells: number
  rowsWithMissingCells: number
  notes: Finding[]
}

/** One column by class. `counts[class][bin]` and `missing[class]` follow the summary's classes. */
export type Distribution = { name: string; counts: number[][]; missing: number[] } & (
  | /**
     * One more edge than bins; none for a column with no values. Where `whole`, the column holds
     * only whole numbers and the edges lie halfway between them.
     */
    { kind: 'numeric'; edges: number[]; whole: boolean; date?: DateKind }
    /** Where `hasOther`, a last bin holds the categories that are not named. */
  | { kind: 'nominal'; categories: string[]; hasOther: boolean }
)

export interface ProjectedRows {
  x: Float32Array
  y: Float32Array
  /** Positions in the summary's classes. */
  labels: Int32Array
}

/** The rows on two principal components, fitted before any sampler. */
export interface Projection {
  /** Each component's share of the variance. */
  explained: [number, number]
  /** At most a few thousand points between them: a note says when they are a sample. */
  kept: ProjectedRows
  added: ProjectedRows
  removed: ProjectedRows
  /** Rows of each class, drawn or not. Where the sampler ran on a sample, they count the sample. */
  before: number[]
  after: number[]
  notes: Finding[]
}
