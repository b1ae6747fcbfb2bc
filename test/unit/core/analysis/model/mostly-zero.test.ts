import { expect, it } from 'vitest'
import { distributionOf } from '#core/analysis/model/distribution'
import { modelBytes } from '#core/analysis/model/model-file'
import { ListedColumn } from '#core/data/listed-column'
import { readDataset } from '#core/read/read-dataset'
import { times } from '../../../../support/made-up-data'
import { fileOf, trainedOn } from './trained'

const numeric = (cells: number[]) =>
  ({ kind: 'numeric', name: 'x', values: Float64Array.from(cells) }) as const

it('counts zeros of both signs between the negative and the positive cells', () => {
  expect(distributionOf(numeric([3, 0, -2, NaN, -0, 3, 0, -5]))).toEqual({
    values: [-5, -2, 0, 3],
    counts: [1, 1, 3, 2],
    missing: 1,
  })
})

it('gives the zeros their share of the percentiles', () => {
  // Of 1,000 cells, each further percent after the 800 zeros is ten numbers.
  const cells = times(1000, (row) => Math.max(0, row - 799))
  expect(distributionOf(numeric(cells))).toEqual({
    values: times(21, (at) => 10 * at),
    counts: [800, ...times(20, () => 10)],
    missing: 0,
  })
})

const [ROWS, COLUMNS] = [150, 1100]

function lineOf(row: number): string {
  const label = Number(row % 5 === 0)
  const pairs = times(COLUMNS, (column) => {
    if (column === 1 && row === 121) return '2:?'
    const isUsed = (row * 31 + column) % 97 === 0 || (label === 1 && column === 5 + (row % 3))
    return isUsed ? `${column + 1}:${(column % 9) - 2}.25` : []
  })
  return [label, ...pairs.flat()].join(' ')
}

it.each([{ id: 'logistic' }, { id: 'knn' }, { id: 'boosted-trees', rounds: 5 }])(
  'trains the same $id model on lists of cells as on the full table',
  (learner) => {
    const read = () => readDataset(fileOf(times(ROWS, lineOf).join('\n'), 'old.libsvm'), {})
    const [listed, other] = [read(), read()]
    const full = { ...other, features: other.features.map((column) => ({ ...column })) }
    const [own, expected] = [listed, full].map((dataset) =>
      new TextDecoder().decode(modelBytes(trainedOn(dataset, {}, { learner }))),
    )
    expect(own).toBe(expected)
    const writtenOut = listed.features.filter((column) => !ListedColumn.cellsOf(column))
    expect(writtenOut.length).toBeLessThan(COLUMNS / 10)
  },
)
