/** The significance level of every test, and of the critical difference. */
export const LEVEL = 0.05

/** Why a cell has no number. */
export type Gap = 'failed' | 'pending' | 'undefined' | 'missing'

export interface ScoreTable {
  datasets: string[]
  /** No two are alike. */
  methods: string[]
  /** `values[dataset][method]`. */
  values: (number | Gap)[][]
  /** Those that Ballast's own export came with. */
  cautions?: string[]
}

/** Null where the test is undefined. */
export interface Test {
  statistic: number | null
  p: number | null
}

export interface Pair {
  a: string
  b: string
  p: number | null
  /** Adjusted over all the pairs that were tested with it. */
  pHolm: number | null
  /** Of `a` against `b`. */
  wins: number
  ties: number
  losses: number
  /** The method that the test favours, if `pHolm` is significant. */
  better: string | null
}

interface ControlTest {
  method: string
  /** Positive where the control ranks better. */
  z: number
  p: number
  pHolm: number
}

export interface RankComparison extends Pick<ScoreTable, 'cautions'> {
  /** The data sets that were compared. */
  datasets: string[]
  /** In the table's order. Empty if fewer than two methods share a data set. */
  ranks: { method: string; meanRank: number }[]
  friedman: Test
  imanDavenport: Test
  criticalDifference: number | null
  control: { method: string; wasChosen: boolean; tests: ControlTest[] } | null
  pairs: Pair[]
  /** The cells that cost their data set, or their method, its place. */
  gaps: { dataset: string; method: string; gap: Gap }[]
  leftOut: { datasets: string[]; methods: string[] }
}

export interface FoldPair extends Pair {
  /** The mean of `a` − `b` over the folds where both are defined. */
  difference: number | null
  t: number | null
}
