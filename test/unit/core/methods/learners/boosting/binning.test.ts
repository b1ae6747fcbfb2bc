import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { fitBinnings } from '#core/methods/learners/boosting/binning'
import { numeric, times } from '../../../../../support/made-up-data'

const cutsOf = (values: number[]): Float64Array =>
  (fitBinnings([numeric(values)]).binnings[0] as any).cuts

const sizesOfBins = (values: number[]) => {
  const edges = [-Infinity, ...cutsOf(values), Infinity]
  return edges.slice(1).map((high, bin) => values.filter((v) => v > edges[bin] && v <= high).length)
}

describe('binning', () => {
  it('puts one cut between each two neighbouring values, whatever their size', () => {
    const values = fc.array(fc.double({ noDefaultInfinity: true }), {
      minLength: 1,
      maxLength: 200,
    })
    const property = fc.property(values, (given) => {
      const distinct = [...new Set(given.filter((v) => !Number.isNaN(v)))].sort((a, b) => a - b)
      const cuts = cutsOf(given)
      expect(cuts).toHaveLength(Math.max(0, distinct.length - 1))
      cuts.forEach((cut: number, at: number) => {
        expect(cut >= distinct[at] && cut < distinct[at + 1]).toBe(true)
      })
    })
    fc.assert(property, { seed: 1, numRuns: 200 })
  })

  it('tells apart values that differ only in their last digits', () => {
    const stamps = times(200, (row) => 1.7e12 + ((row * 77) % 200))
    expect([...cutsOf(stamps)]).toEqual(times(199, (at) => 1.7e12 + at + 0.5))
  })

  it('gives each row the bin that its value lies in', () => {
    const cell = fc.oneof(
      fc.double({ noDefaultInfinity: true }),
      fc.integer({ min: -400, max: 400 }).map((step) => -1.7e12 + step),
      fc.constantFrom(0, -0, NaN),
    )
    const property = fc.property(
      fc.array(cell, { minLength: 1, maxLength: 900, size: 'max' }),
      (given) => {
        const cuts = cutsOf(given)
        const expected = given.map((v) =>
          Number.isNaN(v) ? 0 : 1 + cuts.filter((cut) => cut < v).length,
        )
        expect([...fitBinnings([numeric(given)]).known[0]!]).toEqual(expected)
      },
    )
    fc.assert(property, { seed: 1, numRuns: 40 })
  })

  it('fills 255 bins evenly when there are more values', () => {
    expect(sizesOfBins(times(2550, (row) => row * row))).toEqual(times(255, () => 10))
  })

  it('gives a very common value a bin of its own, and still uses every bin', () => {
    const sizes = sizesOfBins(times(10_000, (row) => (row < 503 || row >= 9503 ? row : 5000)))
    expect(sizes).toHaveLength(255)
    expect(sizes).toContain(9000)
  })
})
