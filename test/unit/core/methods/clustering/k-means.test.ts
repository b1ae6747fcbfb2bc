import fc from 'fast-check'
import { expect, it } from 'vitest'
import { indices } from '#core/base/math'
import { randomFor } from '#core/base/random'
import { kMeans } from '#core/methods/clustering/k-means'

const cluster = (xs: number[], count: number) =>
  kMeans(
    { numeric: [Float64Array.from(xs)], nominal: [], mismatch: 0 },
    indices(xs.length),
    count,
    randomFor(count),
  )

it('ends with every row nearest to the mean of its own cluster', () => {
  const values = fc.uniqueArray(fc.nat(10_000), { minLength: 8, maxLength: 80 })
  const property = fc.property(values, fc.integer({ min: 1, max: 8 }), (xs, count) => {
    const clusters = cluster(xs, count)
    const means = clusters.map((rows) => rows.reduce((sum, row) => sum + xs[row], 0) / rows.length)
    expect(clusters.flatMap((rows) => [...rows]).sort((a, b) => a - b)).toEqual([...xs.keys()])
    clusters.forEach((rows, own) => {
      for (const row of rows) {
        const gaps = means.map((mean) => Math.abs(xs[row] - mean))
        expect(gaps[own]).toBeCloseTo(Math.min(...gaps), 6)
      }
    })
  })
  fc.assert(property, { seed: 1, numRuns: 100 })
})

it('leaves no cluster empty when rows are equal', () => {
  expect(cluster([1, 1, 1, 1, 1, 2], 4).map(({ length }) => length > 0)).toEqual([
    true,
    true,
    true,
    true,
  ])
})
