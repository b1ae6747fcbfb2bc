import { expect, it } from 'vitest'
import { TimeLeft } from '#core/experiment/plan/time-left'

it('judges a cell by its own jobs, then by its method, then by all', () => {
  const cells = [0, 1].flatMap((dataset) => [0, 1].map((method) => ({ dataset, method })))
  const timeLeft = new TimeLeft([100, 1000], [...cells, ...cells])
  expect(timeLeft.seconds(1)).toBeNull()
  timeLeft.record(cells[0], 1)
  expect(timeLeft.seconds(1)).toBe(1 + 2 + 20 + 20)
  timeLeft.record(cells[1], 5)
  expect(timeLeft.seconds(2)).toBe((1 + 5 + 20 + 100) / 2)
})
