import { describe, expect, it } from 'vitest'
import { takeColumns, type Column } from '#core/data/columns'
import { columnTaker, listNonZeros, nonZeroCells, transposed } from '#core/data/non-zero-cells'
import { times } from '../../../support/made-up-data'

const numeric = (cells: Record<number, number>): Column => ({
  kind: 'numeric',
  name: 'x',
  values: Float64Array.from({ length: 12 }, (_, row) => cells[row] ?? 0),
})
const nominal: Column = {
  kind: 'nominal',
  name: 'n',
  categories: ['a', 'b'],
  values: new Int32Array(12).fill(1),
}
const features = [numeric({ 1: 5, 11: NaN }), nominal, numeric({ 3: -0 }), numeric({ 0: -2, 1: 7 })]

describe('the cells that are not 0', () => {
  it('are listed by column, with the missing ones and without categories', () => {
    expect(nonZeroCells(features)).toEqual({
      starts: Int32Array.of(0, 2, 2, 2, 4),
      places: Int32Array.of(1, 11, 0, 1),
      values: Float64Array.of(5, NaN, -2, 7),
    })
  })

  it('can be listed by row', () => {
    expect(transposed(nonZeroCells(features)!, 12)).toEqual({
      starts: Int32Array.of(0, 1, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4),
      places: Int32Array.of(3, 0, 3, 0),
      values: Float64Array.of(-2, 5, 7, NaN),
    })
  })

  it('are not listed where they are many, or where no column is numeric', () => {
    expect(nonZeroCells([numeric({ 0: 1, 1: 1 })])).toBeNull()
    expect(nonZeroCells([nominal])).toBeNull()
  })
})

it('rows of a wide table that is mostly zeros have the same cells and lists, however taken', () => {
  const cell = (row: number, at: number) => [0.5, NaN, -2][(row * 31 + at * 7) % 40] ?? 0
  const features = [
    ...times(1000, (at) =>
      numeric(times(12, (row) => (at % 2 ? 0 : row === 5 ? 1 : cell(row, at)))),
    ),
    nominal,
  ]
  const take = columnTaker(features)
  // The last has too few zeros for lists.
  for (const rows of [[7, 0, 7, 11, 3], [], [5]].map((own) => Int32Array.from(own))) {
    const copied = takeColumns(features, rows)
    expect(nonZeroCells(take(rows))).toEqual(nonZeroCells(copied))
    expect(take(rows).map((column) => ({ ...column }))).toEqual(copied)
  }
  expect(Object.getOwnPropertyDescriptor(take(Int32Array.of(1))[1], 'values')).toMatchObject({
    get: expect.any(Function),
  })
})

it('taken rows are listed as they are now, once a column is changed or replaced', () => {
  const wide = times(1000, (at) => numeric(at === 1 || at === 2 || at === 3 ? { 4: at } : {}))
  const taken = columnTaker(wide)(Int32Array.of(0, 4))
  expect(listNonZeros(taken)?.values).toEqual(Float64Array.of(1, 2, 3))

  taken[1].values.set([8, 9])
  taken[2] = { kind: 'numeric', name: 'x', values: Float64Array.of(0, 0) }
  const { starts, places, values } = listNonZeros(taken)!
  expect([...starts.subarray(0, 5)]).toEqual([0, 0, 2, 2, 3])
  expect([...places]).toEqual([0, 1, 1])
  expect([...values]).toEqual([8, 9, 3])
})
