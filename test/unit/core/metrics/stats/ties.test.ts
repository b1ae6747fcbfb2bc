import { expect, test } from 'vitest'
import { compareRanks } from '#core/metrics/stats/compare'

function compare(values: number[][]) {
  const table = { values, methods: ['A', 'B'], datasets: values.map((_, at) => `d${at}`) }
  return compareRanks(table, { lowerIsBetter: false })
}

const FIRST = [81, 87, 67, 70, 65, 87, 82, 84]
const SECOND = [82, 86, 65, 69, 64, 86, 80, 83]

// Six differences of 1 share the rank 3.5, and one is negative. Of the 256 ways to give the signs,
// 7 have at most that one negative, and 7 more mirror them.
test.each([1, 100, 300, 1e15, 1e-6])('equal differences tie in the unit 1/%d', (unit) => {
  const values = FIRST.map((value, at) => [value / unit, SECOND[at] / unit])
  expect(compare(values).pairs[0].p).toBe(14 / 256)
})

test('rounding error is no win, but a small true difference is', () => {
  const { ranks, pairs } = compare([
    [0.1 + 0.2, 0.3],
    [2e-20, 1e-20],
    [0.5000000001, 0.5],
  ])
  expect(pairs[0]).toMatchObject({ wins: 2, ties: 1, losses: 0 })
  expect(ranks[0].meanRank).toBe((1.5 + 1 + 1) / 3)
})
