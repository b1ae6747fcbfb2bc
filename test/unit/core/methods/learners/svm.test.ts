import { describe, expect, it } from 'vitest'
import { randomFor } from '#core/base/random'
import { kernelSums, LINEAR, solveDual } from '#core/methods/kernels/svm'
import { svm } from '#core/methods/learners/svm'
import { fit, labelled, mixedRows, numeric, times } from '../../../../support/made-up-data'

function randomRows(rows: number, lowestCode: number) {
  const random = randomFor('svm', rows)
  return {
    rows,
    numeric: times(3, () => Float64Array.from(times(rows, () => 4 * random.float()))),
    nominal: times(2, () => Int32Array.from(times(rows, () => lowestCode + random.below(3)))),
  }
}

describe('the kernel', () => {
  it.each([LINEAR, 0.01, 1, 12])('agrees with one-hot rows written out, at γ = %d', (gamma) => {
    const [stored, queries] = [randomRows(13, 0), randomRows(20, -1)]
    const writtenOut = ({ numeric, nominal }: typeof stored, row: number) => [
      ...numeric.map((values) => values[row]),
      ...nominal.flatMap((codes) => times(3, (code) => Number(codes[row] === code))),
    ]
    const weights = Float64Array.from(times(13, (row) => row + 1))
    kernelSums(stored, weights, gamma, queries).forEach((found, query) => {
      const own = writtenOut(queries, query)
      const expected = weights.reduce((total, weight, row) => {
        const other = writtenOut(stored, row)
        const product = own.reduce((sum, value, at) => sum + value * other[at], 0)
        const distance = own.reduce((sum, value, at) => sum + (value - other[at]) ** 2, 0)
        return total + weight * (gamma === LINEAR ? product : Math.exp(-gamma * distance))
      }, 0)
      expect(found / expected).toBeCloseTo(1, 12)
    })
  })

  it('solves to the same bits with room for only two rows in its cache', () => {
    const rows = randomRows(101, 0)
    const signedCosts = Float64Array.from(times(101, (row) => (row % 3 ? -1 : 2)))
    const solver = { gamma: 0.3, maxIterations: 10_000 }
    const roomy = solveDual(rows, signedCosts, solver)
    expect(roomy.converged).toBe(true)
    expect(solveDual(rows, signedCosts, solver, 0)).toEqual(roomy)
  })
})

describe('svm', () => {
  it.each([1, 1e6])('scores ¼, ½ and ¾ across a margin of half-width %d', (unit) => {
    const at = (places: number[]) => [numeric(places.map((place) => place * unit))]
    const data = labelled(at([-5, 2, 4, 9]), [0, 0, 1, 1])
    const { scores, notes } = fit(svm, data, { kernel: 'linear', scale: 'none', cost: 10 })
    const expected = [1 / 4, 1 / 2, 3 / 4, 1 - 1 / 200]
    scores(at([2, 3, 4, 102])).forEach((score, row) => expect(score).toBeCloseTo(expected[row], 6))
    expect(notes).toEqual([])
  })

  it.each(['rbf', 'linear'])('stops at its iteration limit with a note: %s', (kernel) => {
    const { scores, notes } = fit(svm, mixedRows(200, 1), { kernel, maxIterations: 2 })
    expect(notes).toEqual([expect.stringContaining('stopped short')])
    expect(scores().every((score) => score > 0 && score < 1)).toBe(true)
  })

  it('says when the best flat boundary ignores the columns', () => {
    const data = labelled([numeric([0, 1, 2, 4, 5, 7])], [0, 0, 0, 1, 0, 0])
    const { notes } = fit(svm, data, { kernel: 'linear' })
    expect(notes).toEqual([expect.stringContaining('nearly the same decision value')])
  })
})
