import { describe, expect, it } from 'vitest'
import type { LabelledRows } from '#core/data/rows'
import { distributionsOf } from '#core/analysis/profile/distributions'
import { profileOf } from '#core/analysis/profile/profile'
import { projectionOf } from '#core/analysis/profile/projection'
import { nominal, numeric, times } from '../support/made-up-data'
import reference from './values/profile.json'

type Cells = (number | null)[][]

function rowsOf(table: { numbers: Cells; codes: Cells; labels: number[] }): LabelledRows {
  const { numbers, codes, labels } = table
  return {
    features: [
      ...numbers.map((cells, index) =>
        numeric(
          cells.map((cell) => cell ?? NaN),
          `x${index}`,
        ),
      ),
      ...codes.map((cells) =>
        nominal(
          cells.map((cell) => cell ?? -1),
          5,
        ),
      ),
    ],
    labels: Int32Array.from(labels),
    classes: times(Math.max(...labels) + 1, String),
  }
}

describe.each(reference.cases)('$name', (table) => {
  const data = rowsOf(table)

  it('types the minority as scikit-learn’s neighbours do', () => {
    expect(profileOf(data).minorityTypes).toEqual(table.types)
  })

  it('has pandas’ Fisher ratio', () => {
    const { fisherRatio, fisherColumn } = profileOf(data)
    expect(fisherRatio).toBeCloseTo(table.fisher.ratio, 11)
    expect(fisherColumn).toBe(`x${table.fisher.column}`)
  })

  it('has NumPy’s histogram', () => {
    expect(distributionsOf(data, 0, 1)[0].counts).toEqual(table.histogram)
  })

  it('has scikit-learn’s principal components', () => {
    const { explained, kept } = projectionOf(data, null)
    expect(explained).toEqual(table.explained.map((share) => expect.closeTo(share, 9)))
    expect([[...kept.x], [...kept.y]]).toEqual(
      table.scores.map((scores) => scores.map((score) => expect.closeTo(score, 4))),
    )
  })
})

it('counts duplicates, conflicts and gaps as pandas does', () => {
  expect(profileOf(rowsOf(reference.duplicates))).toMatchObject(reference.duplicates.expected)
})
