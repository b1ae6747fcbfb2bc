import { describe, expect, it } from 'vitest'
import type { Curves } from '#core/experiment/results/types'
import { convergenceLine } from '#core/report/figures/convergence'
import { CONVERGENCE_VIEWS, type ConvergenceView } from '#core/report/figures/convergence-views'
import { methodStyle } from '#core/report/figures/method-style'

function fold(values: number[], changes: Partial<Curves> = {}): Curves {
  const curve = Float32Array.from(values)
  return {
    trainingLoss: curve,
    heldOutLoss: curve,
    heldOutAuc: curve,
    heldOutGMean: curve,
    ...changes,
  }
}

const lineOf = (view: ConvergenceView, folds: Curves[], panel = 0) =>
  convergenceLine({ method: 0, folds }, view, CONVERGENCE_VIEWS[view].panels[panel])

const over100Rounds = (value: (round: number) => number): Curves =>
  fold(Array.from({ length: 101 }, (_, round) => value(round)))

describe('mean and band', () => {
  it('are the mean and sample standard deviation across folds', () => {
    expect(lineOf('raw', [fold([4, 1]), fold([4, 2]), fold([4, 3])]).points).toEqual([
      { mean: 4, sd: 0 },
      { mean: 2, sd: 1 },
    ])
  })

  it('as a share run from 0 to 1 at the lowest point, and keep a fold that never falls', () => {
    const line = lineOf('share', [fold([8, 4, 0, 2]), fold([8, 8, 8, 8])])
    expect(line.points.map((point) => point?.mean)).toEqual([0, 0.5, 1, 0.75])
    expect(line.folds).toBe(2)
  })

  it('leave a test fold that lacks a class out of the held-out curves only', () => {
    const folds = [fold([4, 2]), fold([2, 0], { heldOutAuc: Float32Array.of(NaN, NaN) })]
    expect(lineOf('raw', folds, 0)).toMatchObject({ folds: 2, points: [{ mean: 3 }, { mean: 1 }] })
    expect(lineOf('raw', folds, 1)).toMatchObject({ folds: 1, points: [{ mean: 4 }, { mean: 2 }] })
    expect(lineOf('yardstick', folds.slice(1))).toMatchObject({ folds: 0, points: [], round: null })
  })

  it.each([NaN, Infinity])('break off where a fold reaches %d, and name no round', (value) => {
    const line = lineOf('raw', [fold([4, 2, 2, 2]), fold([4, 2, 2, value])])
    expect(line.points[3]).toBeNull()
    expect(line).toMatchObject({ round: null, remark: 'a fold has no value at round 3' })
  })
})

describe('the round of convergence', () => {
  // The fall after round r is 0.2·c·0.8^r, and 90% of the whole is made once 0.8^r ≤ 0.1.
  it.each([
    [1, 24],
    [0.25, 18],
  ])('on a loss scaled by %d is %d raw, but 11 as a share', (scale, raw) => {
    const folds = [over100Rounds((round) => scale * 0.8 ** round)]
    expect(lineOf('raw', folds)).toMatchObject({ round: raw, remark: '' })
    expect(lineOf('share', folds)).toMatchObject({ round: 11, remark: '' })
  })

  it('on the yardstick is the first within one standard error of the best', () => {
    // Two folds at ±0.02 from their mean have a standard error of 0.02.
    const means = [0.5, 0.9, 0.925, 0.935, 0.95, 0.949]
    const folds = [-0.02, 0.02].map((shift) => fold(means.map((mean) => mean + shift)))
    expect(lineOf('yardstick', folds)).toMatchObject({ round: 3, remark: '' })
    expect(lineOf('yardstick', [fold(means)]).round).toBe(4)
  })

  it('is missing or qualified while the loss is still falling', () => {
    const folds = [over100Rounds((round) => 128 - round)]
    expect(lineOf('raw', folds)).toMatchObject({ round: null, remark: 'not by round 100' })
    expect(lineOf('share', folds)).toMatchObject({
      round: 90,
      remark: 'still improving at round 100',
    })
  })

  it('comes with a warning when the loss rises again', () => {
    const folds = [fold([1, 0.6, 0.5, 0.6, 0.9])]
    const remark = 'best at round 2, then worsens'
    expect(lineOf('raw', folds, 1)).toMatchObject({ round: 2, remark })
    expect(lineOf('share', folds, 1)).toMatchObject({ round: 2, remark })
  })

  it('is missing when the curve never improves', () => {
    const never = { round: null, remark: 'never improves on round 0' }
    expect(lineOf('raw', [fold([1, 2, 3])])).toMatchObject(never)
    expect(lineOf('share', [fold([1, 2, 3])])).toMatchObject({ ...never, points: [] })
    expect(lineOf('yardstick', [fold([0, 0, 0])], 1)).toMatchObject(never)
  })
})

it('35 methods all look different, and keep their dashes in the dark theme', () => {
  const styles = (onDark: boolean) =>
    Array.from({ length: 35 }, (_, method) => methodStyle(method, onDark))
  expect(new Set(styles(false).map((style) => JSON.stringify(style))).size).toBe(35)
  expect(styles(true).map(({ dash }) => dash)).toEqual(styles(false).map(({ dash }) => dash))
})
