import { sum } from '#core/base/math'
import { chiSquareTail, fTail, rangeQuantile } from './distributions'
import type { Ranking } from './ranks'
import { LEVEL, type Test } from './types'

export const NO_TEST: Test = { statistic: null, p: null }

export function rankSums(rows: Ranking[]): number[] {
  return rows[0].ranks.map((_, method) => sum(rows.map(({ ranks }) => ranks[method])))
}

/** Both with the tie correction. There is a ranking of the methods for each data set. */
export function omnibusTests(rows: Ranking[]): { friedman: Test; imanDavenport: Test } {
  const [n, k] = [rows.length, rows[0].ranks.length]
  // Sums of squares of ranks are exact, so the degenerate cases need no tolerance.
  const offsets = rankSums(rows).map((total) => total - (n * (k + 1)) / 2)
  const between = 12 * sum(offsets.map((offset) => offset * offset))
  const spread = n * k * (k * k - 1) - sum(rows.map(({ tieTerm }) => tieTerm))
  if (n < 2 || k < 3 || spread === 0) return { friedman: NO_TEST, imanDavenport: NO_TEST }
  const chiSquare = ((k - 1) * between) / spread
  const friedman = { statistic: chiSquare, p: chiSquareTail(chiSquare, k - 1) }
  const disagreement = n * spread - between
  if (disagreement === 0) return { friedman, imanDavenport: NO_TEST }
  const f = ((n - 1) * between) / disagreement
  return { friedman, imanDavenport: { statistic: f, p: fTail(f, k - 1, (k - 1) * (n - 1)) } }
}

/** The standard error of the difference between two mean ranks. */
export function rankError(methods: number, datasets: number): number {
  return Math.sqrt((methods * (methods + 1)) / (6 * datasets))
}

/** Nemenyi's. */
export function criticalDifference(methods: number, datasets: number): number {
  return (rangeQuantile(1 - LEVEL, methods) / Math.SQRT2) * rankError(methods, datasets)
}
