import fc from 'fast-check'
import { expect, it } from 'vitest'
import { sum } from '#core/base/math'
import { distributionsOf } from '#core/analysis/profile/distributions'
import { labelled, mixedRows, nominal, numeric, times } from '../../../../support/made-up-data'

const ofValues = (values: number[]) =>
  distributionsOf(
    labelled(
      [numeric(values)],
      values.map(() => 0),
    ),
    0,
    1,
  )[0]

it('gives a page of columns', () => {
  expect(distributionsOf(mixedRows(30, 1), 1, 5).map(({ name }) => name)).toEqual(['b', 'kind'])
})

it('gives each bin equally many whole numbers', () => {
  expect(ofValues([1, 3, 3, NaN])).toMatchObject({
    edges: [0.5, 1.5, 2.5, 3.5],
    counts: [
      [1, 0, 2],
      [0, 0, 0],
    ],
    missing: [1, 0],
  })
  expect(ofValues(times(30, Number)).counts[0]).toEqual(times(15, () => 2))
})

it('has one bin for a constant column and none for an empty one', () => {
  expect(ofValues([7, 7])).toMatchObject({ edges: [7, 7], counts: [[2], [0]] })
  expect(ofValues([NaN])).toMatchObject({ edges: [], counts: [[], []], missing: [1, 0] })
})

it('counts every value once, between finite edges', () => {
  const values = fc.array(fc.double({ noDefaultInfinity: true }), { minLength: 1 })
  const property = fc.property(values, (cells) => {
    const distribution = ofValues(cells)
    expect(sum(distribution.counts[0]) + distribution.missing[0]).toBe(cells.length)
    expect(distribution.kind === 'numeric' && distribution.edges.every(Number.isFinite)).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

it('keeps the minority’s category among many commoner ones', () => {
  const codes = [...times(300, (row) => row % 30), 30, 30, -1]
  const labels = codes.map((_, row) => Number(row >= 300))
  const [distribution] = distributionsOf(labelled([nominal(codes, 31)], labels), 0, 1)
  expect(distribution).toMatchObject({
    categories: [...times(10, (code) => `c${code}`), 'c30'],
    hasOther: true,
    counts: [
      [...times(10, () => 10), 0, 200],
      [...times(10, () => 0), 2, 0],
    ],
    missing: [0, 1],
  })
})
