import { expect, it } from 'vitest'
import { randomFor } from '#core/base/random'
import { findCopies, withoutCommonValues } from '#core/data/copies'
import { labelled, nominal, numeric, times } from '../../../support/made-up-data'

const rowsOf = (...columns: number[][]) =>
  labelled(
    columns.map((values) => numeric(values)),
    columns[0].map(() => 0),
  )

it('takes equal rows for copies above ten times the pairs that chance gives', () => {
  // One equal pair, which is also each column's only one: chance gives pairs × (1 / pairs)².
  const withOnePair = (rows: number) => {
    const values = times(rows, (row) => Math.max(row, 1))
    return findCopies(rowsOf(values, values))
  }
  expect(withOnePair(5)).toBeNull()
  expect([...withOnePair(6)!]).toEqual([0, 0, 2, 3, 4, 5])
})

it('takes the repeats among few possible rows for chance', () => {
  const random = randomFor('chance')
  const columns = times(3, () =>
    nominal(
      times(2000, () => random.below(3)),
      3,
    ),
  )
  expect(
    findCopies(
      labelled(
        columns,
        times(2000, () => 0),
      ),
    ),
  ).toBeNull()
})

it('counts missing cells as equal', () => {
  const values = [NaN, NaN, ...times(10, (row) => row)]
  expect(findCopies(rowsOf(values, values))![1]).toBe(0)
})

it('deals out a set that is larger than half a fold, unless it is small', () => {
  const copies = Int32Array.from([...times(20, () => 0), ...times(10, () => 20)])
  expect(new Set(withoutCommonValues(copies, 40)).size).toBe(2)
  expect(new Set(withoutCommonValues(copies, 39)).size).toBe(21)
  expect(new Set(withoutCommonValues(copies, 2)).size).toBe(21)
})
