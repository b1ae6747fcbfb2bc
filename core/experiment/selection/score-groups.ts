import { POSITIVE } from '#core/data/rows'
import type { Scored } from './types'

/** The rows that share a score, which no threshold can part. */
export interface ScoreGroup {
  score: number
  positives: number
  negatives: number
}

/** Ascending. */
export function scoreGroups({ scores, actual }: Scored): ScoreGroup[] {
  const positives = scores.filter((_, row) => actual[row] === POSITIVE).sort()
  const negatives = scores.filter((_, row) => actual[row] !== POSITIVE).sort()
  const groups: ScoreGroup[] = []
  for (let [p, n] = [0, 0]; p < positives.length || n < negatives.length;) {
    const score = Math.min(positives[p] ?? Infinity, negatives[n] ?? Infinity)
    const [firstP, firstN] = [p, n]
    while (positives[p] === score) p++
    while (negatives[n] === score) n++
    groups.push({ score, positives: p - firstP, negatives: n - firstN })
  }
  return groups
}
