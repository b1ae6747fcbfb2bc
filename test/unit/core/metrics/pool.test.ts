import { describe, expect, it } from 'vitest'
import { POSITIVE } from '#core/data/rows'
import { pool, rankingGaps } from '#core/metrics/pool'
import { areaUnder, sortScores } from '#core/metrics/score-curves'
import { precisionRecallOverFolds, rocOverFolds } from '#core/metrics/within-folds'
import { classCell } from '../experiment/results/class-cells'
import { assessScored, predictionsFrom, type Scored } from '../experiment/results/cells'
import reference from '../../../reference/values/metrics.json'

const pooled = (folds: Scored[]) => pool(folds.map(predictionsFrom))
const sorted = (folds: Scored[]) =>
  folds
    .map(predictionsFrom)
    .map(({ actual, scores }) => sortScores([{ actual, scores: scores! }], 2, POSITIVE))

/** A model that learns only the share of positives in its training rows. */
const constant = (positives: number[], rows: number): Scored[] =>
  positives.map((count) => ({
    actual: Array.from({ length: rows }, (_, row) => Number(row < count)),
    scores: new Array<number>(rows).fill(0.1 - count / 100),
  }))

describe('pooling compares only rows of one fold', () => {
  it.each([
    { positives: [1, 1, 1, 0, 0, 0, 0, 0, 0, 0], share: 0.03 },
    { positives: [2, 2, 1, 1, 1], share: 0.14 },
  ])('so a constant input gives chance: $positives', ({ positives, share }) => {
    const folds = constant(positives, 10)
    expect(pooled(folds)).toMatchObject({ auc: 0.5, averagePrecision: expect.closeTo(share, 12) })
    const { x, y } = rocOverFolds(sorted(folds))
    expect([...y]).toEqual([...x].map((value) => expect.closeTo(value, 12)))
  })

  it('and weighs a fold by its pairs', () => {
    // 1 of 1 pair, and 1 + 0 of 4.
    const folds = [
      { actual: [1, 0], scores: [0.2, 0.1] },
      { actual: [1, 1, 0, 0], scores: [0.7, 0.5, 0.6, 0.8] },
    ]
    // The positives pass 0, 1/2 and all of their folds' negatives, of which there are 3 in all.
    const averagePrecision = expect.closeTo((1 + 2 / 3.5 + 3 / 6) / 3, 12)
    expect(pooled(folds)).toMatchObject({ auc: 2 / 5, averagePrecision })
  })

  it("so no fold's scale matters, and copies of a fold give that fold's values", () => {
    const [fold] = reference.crossValidation.folds
    const { auc, averagePrecision } = assessScored(fold)
    const shrunk = { ...fold, scores: fold.scores.map((score) => score / 64) }
    const both = pooled([fold, shrunk])
    expect(both.auc).toBeCloseTo(auc!, 12)
    expect(both.averagePrecision).toBeCloseTo(averagePrecision!, 12)
  })

  it('and draws the areas that it states', () => {
    const { folds, pooled: peer } = reference.crossValidation
    expect(areaUnder(rocOverFolds(sorted(folds)), 'line')).toBeCloseTo(peer.auc, 12)
    const steps = precisionRecallOverFolds(sorted(folds))
    expect(areaUnder(steps, 'step')).toBeCloseTo(peer.averagePrecision, 12)
  })

  it('so leaving one out gives no AUC, and a note', () => {
    const folds = constant([1, 0, 0], 1)
    expect(pooled(folds)).toMatchObject({ auc: null, averagePrecision: null })
    expect(rankingGaps(folds.map((fold) => assessScored(fold).confusion))).toEqual([
      { code: 'no-fold-to-rank' },
    ])
  })

  it('also of many classes, and says which pairs never meet', () => {
    const withRare = (label: number, shares: number[]) => ({
      actual: [0, 0, label],
      scores: [shares, shares, shares],
    })
    const cell = classCell([withRare(1, [0.8, 0, 0.2]), withRare(2, [0.8, 0.2, 0])])
    expect(cell.pooled).toMatchObject({
      auc: 0.5,
      classAveragePrecision: [4 / 6, 1 / 6, 1 / 6].map((share) => expect.closeTo(share, 12)),
    })
    expect(cell.notes).toEqual([{ code: 'class-pairs-apart', apart: 1, pairs: 3 }])
  })
})
