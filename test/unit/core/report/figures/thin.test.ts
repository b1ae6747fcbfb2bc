import { expect, it } from 'vitest'
import { visiblePoints } from '#core/report/figures/thin'

it('thins a long line to within a dot, and keeps both ends of a jump and a gap', () => {
  const length = 200_000
  const x = Float64Array.from({ length }, (_, at) => at / length)
  const y = x.map((value) => (value < 0.5 ? Math.sqrt(value) : 1))
  y[150_001] = NaN
  const kept = visiblePoints(x, y)
  expect(kept.length).toBeLessThan(4000)
  expect(kept).toEqual(expect.arrayContaining([0, 99_999, 100_000, 150_001, length - 1]))
  let farthest = 0
  kept.forEach((start, place) => {
    for (let at = start + 1; at < kept[place + 1]; at++) {
      farthest = Math.max(farthest, Math.abs(x[at] - x[start]), Math.abs(y[at] - y[start]))
    }
  })
  expect(farthest).toBeLessThanOrEqual(1 / 2000)
})
