import { sum } from '#core/base/math'
import { twoSidedNormal } from './distributions'
import { rank } from './ranks'

// SciPy's limits for an exact p-value. Both count the zero differences too.
const MOST_EXACT = 50
const MOST_EXACT_WITH_TIES = 13

/** The chance that the ranks with a random plus sign add up to at most `limit`. */
function lowerTail(ranks: number[], limit: number): number {
  // Tied ranks may end in a half, so sums are counted in halves.
  const chances = new Float64Array(2 * limit + 1)
  chances[0] = 1
  for (const value of ranks) {
    const halves = 2 * value
    for (let total = chances.length - 1; total >= 0; total--) {
      chances[total] = (chances[total] + (total >= halves ? chances[total - halves] : 0)) / 2
    }
  }
  return sum(chances)
}

/**
 * The two-sided signed-rank test. `lead` is positive where the positive differences outweigh.
 * `sizes` are those of the values compared, by which 0.3 − 0.2 is known to tie with 0.2 − 0.1.
 */
export function wilcoxon(differences: number[], sizes: number[]): { p: number; lead: number } {
  const nonZero = differences.filter((difference) => difference !== 0)
  const count = nonZero.length
  if (count === 0) return { p: 1, lead: 0 }
  const { ranks, tieTerm } = rank(
    nonZero.map(Math.abs),
    sizes.filter((_, at) => differences[at] !== 0),
  )
  const expected = (count * (count + 1)) / 4
  const lead = sum(ranks.filter((_, at) => nonZero[at] > 0)) - expected
  const hasTies = tieTerm > 0 || count < differences.length
  if (differences.length <= (hasTies ? MOST_EXACT_WITH_TIES : MOST_EXACT)) {
    return { p: Math.min(1, 2 * lowerTail(ranks, expected - Math.abs(lead))), lead }
  }
  const variance = (count * (count + 1) * (2 * count + 1) - tieTerm / 2) / 24
  return { p: twoSidedNormal(lead / Math.sqrt(variance)), lead }
}
