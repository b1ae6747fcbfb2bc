// The best-fitting curve that never falls, by pooling adjacent violators.
import { countAtMost } from '#core/metrics/auc'
import type { ScoreGroup } from './score-groups'

/** Straight between its knots and level beyond them, as in scikit-learn. */
export interface IsotonicCurve {
  kind: 'isotonic'
  /** Ascending. */
  scores: Float64Array
  shares: Float64Array
}

interface Block {
  first: number
  last: number
  positives: number
  rows: number
}

export function fitIsotonic(groups: ScoreGroup[]): IsotonicCurve {
  const blocks: Block[] = []
  for (const { score, positives, negatives } of groups) {
    const block = { first: score, last: score, positives, rows: positives + negatives }
    for (let before = blocks.at(-1); before; before = blocks.at(-1)) {
      if (before.positives * block.rows < block.positives * before.rows) break
      block.first = before.first
      block.positives += before.positives
      block.rows += before.rows
      blocks.pop()
    }
    blocks.push(block)
  }
  const knots = blocks.flatMap(({ first, last, positives, rows }) =>
    (first === last ? [first] : [first, last]).map((score) => ({ score, share: positives / rows })),
  )
  return {
    kind: 'isotonic',
    scores: Float64Array.from(knots, ({ score }) => score),
    shares: Float64Array.from(knots, ({ share }) => share),
  }
}

export function applyIsotonic({ scores, shares }: IsotonicCurve, score: number): number {
  const above = countAtMost(scores, score)
  if (above === 0) return shares[0]
  const below = above - 1
  if (above === scores.length) return shares[below]
  const along = (score - scores[below]) / (scores[above] - scores[below])
  return Math.min(shares[above], shares[below] + along * (shares[above] - shares[below]))
}
