import { meanAndSd } from '#core/base/math'
import { twoSidedT } from './distributions'
import { testPairs } from './pairs'
import type { FoldPair } from './types'

/** A smaller spread is rounding error, and dividing by it would give a false certainty. */
const LEAST_SD = 1e-11

/**
 * Nadeau and Bengio's corrected resampled t-test of every pair, or of those with the `control`.
 * `folds[fold][method]` is null where undefined, and `testToTraining` is the ratio of test rows to
 * training rows.
 */
export function compareFolds(
  methods: string[],
  folds: (number | null)[][],
  {
    testToTraining,
    lowerIsBetter,
    control,
  }: { testToTraining: number; lowerIsBetter: boolean; control?: string },
): FoldPair[] {
  const sign = lowerIsBetter ? -1 : 1
  const merits = folds.map((row) => row.map((value) => (value === null ? null : sign * value)))
  const test = (
    differences: number[],
  ): Pick<FoldPair, 'p' | 'difference' | 't'> & { lead: number } => {
    const { mean, sd, defined } = meanAndSd(differences)
    const difference = mean === null ? null : sign * mean
    if (mean === null || sd === null || sd < LEAST_SD) {
      return { p: null, lead: 0, difference, t: null }
    }
    const lead = mean / (sd * Math.sqrt(1 / defined + testToTraining))
    return { p: twoSidedT(lead, defined - 1), lead, difference, t: sign * lead }
  }
  const tested = testPairs(methods, merits, test, control)
  return tested.map(({ pair, result: { difference, t } }) => ({ ...pair, difference, t }))
}
