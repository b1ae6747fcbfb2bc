import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { sum } from '#core/base/math'
import { aucOf, averagePrecisionOf } from '#core/metrics/auc'

type Row = [label: number, score: number]

const tyingScore = fc.constantFrom(-Infinity, -2, -0, 0, 0.25, 0.5, 1, Infinity)
const anyRows = fc.array(
  fc.tuple(fc.constantFrom(0, 1), fc.oneof(tyingScore, fc.float({ noNaN: true }))),
  { maxLength: 70, size: 'max' },
)
const labelsOf = (rows: Row[]) => Int32Array.from(rows, ([label]) => label)
const scoresOf = (rows: Row[], label?: number) =>
  rows.filter((row) => label === undefined || row[0] === label).map(([, score]) => score)
const meanOf = (values: number[]) => (values.length > 0 ? sum(values) / values.length : null)

function aucByPairs(rows: Row[]): number | null {
  return meanOf(
    scoresOf(rows, 1).flatMap((positive) =>
      scoresOf(rows, 0).map((other) => (positive === other ? 0.5 : Number(positive > other))),
    ),
  )
}

function averagePrecisionByCounting(rows: Row[]): number | null {
  return meanOf(
    scoresOf(rows, 1).map((cut) => {
      const above = rows.filter(([, score]) => score >= cut)
      return scoresOf(above, 1).length / above.length
    }),
  )
}

describe('ranking metrics', () => {
  it('gives the AUC of comparing every pair, at either precision', () => {
    const property = fc.property(anyRows, (rows) => {
      expect(aucOf(Float64Array.from(scoresOf(rows)), labelsOf(rows))).toBe(aucByPairs(rows))
      expect(aucOf(Float32Array.from(scoresOf(rows)), labelsOf(rows))).toBe(aucByPairs(rows))
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
  })

  it('gives the average precision of counting at every cut', () => {
    const property = fc.property(anyRows, (rows) => {
      const expected = averagePrecisionByCounting(rows)
      expect(averagePrecisionOf(Float64Array.from(scoresOf(rows)), labelsOf(rows))).toEqual(
        expected === null ? null : expect.closeTo(expected, 12),
      )
    })
    fc.assert(property, { seed: 2, numRuns: 300 })
  })

  it('counts more pairs than fit in 32 bits', () => {
    const half = 100_000
    const scores = Float64Array.from({ length: 2 * half }, (_, row) => row)
    const actual = Int32Array.from(scores, (row) => row % 2)
    // The k-th positive row outscores k negative ones.
    expect(aucOf(scores, actual)).toBe((half + 1) / (2 * half))
  })

  it('makes up no ranking for a NaN score', () => {
    const [scores, actual] = [Float64Array.of(0.9, NaN, 0.1), Int32Array.of(1, 0, 0)]
    expect(aucOf(scores, actual)).toBeNull()
    expect(averagePrecisionOf(scores, actual)).toBeNull()
  })

  it('leaves the scores in their order', () => {
    const scores = Float64Array.of(0.9, 0.2, 0.1)
    aucOf(scores, Int32Array.of(1, 1, 0))
    expect([...scores]).toEqual([0.9, 0.2, 0.1])
  })
})
