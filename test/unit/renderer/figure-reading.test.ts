import { expect, test } from 'vitest'
import type { Series } from '#core/report/figures/figure'
import { readingAt } from '../../../renderer/charts/figure/reading'

function series(mark: Series['mark'], x: number[], y: number[], spread?: Series['spread']): Series {
  return { label: 'A', style: 0, mark, x, y, spread }
}

test('a point is read with its spread', () => {
  const spread = { as: 'band' as const, low: [NaN, -0.25], high: [NaN, 0.5] }
  const line = series('line', [0, 1], [0.5, 0.123456], spread)
  expect([0, 1].map((at) => readingAt(line, at))).toEqual(['0.5', '0.1235 (−0.25 to 0.5)'])
})

test('a ROC curve is read where it rises, where it is level and where it slopes', () => {
  const curve = series('line', [0, 0, 0.2, 1], [0, 0.6, 0.6, 1])
  expect([0, 0.1, 0.4].map((at) => readingAt(curve, at))).toEqual(['0 to 0.6', '0.6', '≈ 0.7'])
})

test('a step holds its value, whichever way x runs', () => {
  expect(readingAt(series('step', [0, 1], [3, 7]), 0.9)).toBe('3')
  expect(readingAt(series('step', [1, 0], [3, 7]), 0.1)).toBe('3')
})

test('nothing is made up between measured points, in a gap or past the end', () => {
  expect(readingAt(series('line-points', [0, 2], [1, 3]), 1)).toBeNull()
  expect(readingAt(series('line', [0, 2, 4], [1, NaN, 3]), 1)).toBeNull()
  expect(readingAt(series('line', [0, 2], [1, 3]), 3)).toBeNull()
})
