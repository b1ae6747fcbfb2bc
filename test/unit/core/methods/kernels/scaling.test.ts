import { describe, expect, it } from 'vitest'
import { randomFor } from '#core/base/random'
import { extent, LARGEST, moments, rescale, rescaled } from '#core/methods/kernels/scaling'

const total = (values: ArrayLike<number>) => Array.from(values).reduce((a, b) => a + b, 0)
const first = { origin: 3, halfUnit: 7 }
const second = { origin: -0.25, halfUnit: 0.1 }
const byFormula = (value: number, { origin, halfUnit } = first) => (value - origin) / (2 * halfUnit)

describe.each([1, 2, 7, 2048, 2049, 5001])('a column of %d cells', (length) => {
  const random = randomFor('scaling', length)
  const values = new Float64Array(length).map(() => 100 * random.float() - 20)
  const withGaps = values.map((value, at) => (at % 3 === 1 ? NaN : value))

  it('has the extent of its known cells', () => {
    const known = withGaps.filter((value) => !Number.isNaN(value))
    const bounds = { low: Math.min(...known), high: Math.max(...known) }
    expect(extent(withGaps)).toEqual({ ...bounds, hasGaps: length > 1 })
    expect(extent(known)).toEqual({ ...bounds, hasGaps: false })
    for (const at of [0, length - 1]) expect(extent(values.with(at, NaN)).hasGaps).toBe(true)
  })

  it('has the moments of its rescaled cells', () => {
    const scaled = values.map((value) => byFormula(value))
    expect(moments(values, first, 0.5)).toEqual({
      total: total(scaled),
      offsets: total(scaled.map((value) => value - 0.5)),
      squares: total(scaled.map((value) => (value - 0.5) * (value - 0.5))),
    })
  })

  it('is filled and rescaled into its place, and no further', () => {
    const target = new Float64Array(length + 3).fill(9)
    const sum = rescale(withGaps, [first, second], { fill: 4 }, target, 2)
    const expected = withGaps.map((own) => byFormula(byFormula(own || 4), second))
    expect([...target]).toEqual([9, 9, ...expected, 9])
    expect(sum).toBeCloseTo(total(expected), 7)
  })
})

describe('rescaling', () => {
  const noFill = {
    get fill(): number {
      throw new Error('A complete column needs no fill.')
    },
  }

  it('keeps huge values within the bound, as it does one at a time', () => {
    const values = Float64Array.of(1e308, 1e308, -1e308, -1e308, 0)
    const how = { origin: -1e308, halfUnit: 0.5 }
    const alone = values.map((value) => rescaled(value, how))
    rescale(values, [how], noFill, values)
    expect([...values]).toEqual([LARGEST, LARGEST, 0, 0, LARGEST])
    expect(alone).toEqual(values)
  })

  it('finds no extent in no cells', () => {
    for (const values of [[], [NaN]]) {
      expect(extent(Float64Array.from(values))).toMatchObject({ low: Infinity, high: -Infinity })
    }
  })
})
