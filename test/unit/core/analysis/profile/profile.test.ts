import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { countDuplicates, profileOf } from '#core/analysis/profile/profile'
import { randomFor } from '#core/base/random'
import { labelled, nominal, numeric, times } from '../../../../support/made-up-data'
import { worded } from '../../read/reading'

const lastAre = (minority: number, rows: number) =>
  times(rows, (row) => Number(row >= rows - minority))
const line = (minority: number, rows: number) =>
  labelled([numeric(times(rows, Number))], lastAre(minority, rows))

describe('rarity', () => {
  it.each([
    [9, 500, 'absolute', /9 rows, too few to put one in each of 10 folds/],
    [10, 500, 'absolute', /under 50/],
    [49, 98, 'absolute', /under 50/],
    [50, 125, 'relative', /50 rows against 75/],
    [50, 124, 'none', /about even/],
  ])('of %i rows in %i is %s', (minority, rows, rarity, reason) => {
    const profile = profileOf(line(minority, rows))
    expect(profile).toMatchObject({ rarity, minority: 'yes', minorityRows: minority })
    expect(profile.rarityReason).toMatch(reason)
  })

  it('is of the smallest class, even when the other is positive', () => {
    expect(profileOf(line(90, 100))).toMatchObject({ minority: 'no', minorityRows: 10 })
  })

  it('does not apply to a single class', () => {
    const profile = profileOf({ ...line(0, 20), classes: ['only'] })
    expect(profile).toMatchObject({ rarity: 'none', minorityTypes: null, fisherRatio: null })
  })

  it('copes with a class for every row', () => {
    const classes = times(5000, String)
    const profile = profileOf({
      ...labelled([numeric(classes.map(Number))], times(5000, Number)),
      classes,
    })
    expect(profile).toMatchObject({ minorityRows: 1, minorityTypes: { outlier: 1 } })
    expect(worded(profile.notes)).toEqual([
      expect.stringMatching(/none of the minority can count as safe/),
    ])
  })
})

describe('minority types', () => {
  it('follow the size of each island', () => {
    // Six rows to an island, so each row's five neighbours are the rest of its island.
    const islands = [6, 5, 4, 3, 2, 1, 0, 0]
    const places = islands.flatMap((_, island) => times(6, (row) => 100 * island + row))
    const labels = islands.flatMap((minority) => lastAre(minority, 6))
    expect(profileOf(labelled([numeric(places)], labels))).toMatchObject({
      minorityTypes: { safe: 11 / 21, borderline: 7 / 21, rare: 2 / 21, outlier: 1 / 21 },
      minorityRowsTyped: 21,
      minorityTypesEstimated: false,
    })
  })

  it('are not made safe by an identifier, nor by the class that comes first', () => {
    const labels = lastAre(20, 400).reverse()
    const { minorityTypes } = profileOf(labelled([nominal(times(400, Number), 400)], labels))
    expect(minorityTypes!.safe).toBe(0)
  })

  it('are left out, with a reason, for tiny or constant data', () => {
    expect(worded(profileOf(line(2, 5)).notes)).toEqual([expect.stringMatching(/too few rows/)])
    const constant = profileOf(labelled([numeric(times(9, () => 3))], lastAre(3, 9)))
    expect(constant).toMatchObject({ minorityTypes: null, duplicateRows: 8, conflictingRows: 9 })
  })

  it('are estimated without favouring a class when the data is large', () => {
    // The classes are mixed at random, so the count of minority neighbours is binomial.
    const random = randomFor('mixed classes')
    const labels = times(300_000, () => Number(random.float() < 0.1))
    const profile = profileOf(labelled([numeric(labels.map(() => random.float()))], labels))
    expect(profile.minorityTypesEstimated).toBe(true)
    expect(worded(profile.notes)).toEqual([expect.stringMatching(/estimate.*100000 of the 300000/)])
    expect(Math.abs(profile.minorityTypes!.outlier - 0.9 ** 5)).toBeLessThan(0.03)
    expect(Math.abs(profile.minorityTypes!.rare - 5 * 0.1 * 0.9 ** 4)).toBeLessThan(0.03)
  })

  it('are not guessed from a sample that hardly holds the minority', () => {
    const profile = profileOf(line(8, 150_000))
    expect(profile.minorityTypes).toBeNull()
    expect(worded(profile.notes)).toEqual([expect.stringMatching(/too few/)])
  })
})

describe('Fisher’s ratio', () => {
  const labels = [0, 0, 0, 0, 1, 1]

  it.each([1, 1e-200, 1e200, 1.5e307])('does not depend on a unit of %d', (unit) => {
    const column = numeric([-3, -3, 1, 1, 3, 5].map((value) => value * unit))
    expect(profileOf(labelled([column], labels)).fisherRatio).toBeCloseTo(25 / (4 + 1), 12)
  })

  it('survives JSON when a column parts the classes perfectly', () => {
    const columns = [numeric([1, 2, 3, 4, 5, 6]), numeric([0.1, 0.1, 0.1, NaN, 0.7, 0.7], 'leak')]
    const profile = profileOf(labelled(columns, labels))
    expect(profile).toMatchObject({ fisherRatio: null, fisherInfinite: true, fisherColumn: 'leak' })
    expect(JSON.parse(JSON.stringify(profile))).toEqual(profile)
  })

  it('is undefined without a numeric column that both sides have', () => {
    const columns = [nominal(labels, 2), numeric([1, 2, 3, 4, NaN, NaN])]
    const none = { fisherRatio: null, fisherInfinite: false, fisherColumn: null }
    expect(profileOf(labelled(columns, labels))).toMatchObject(none)
  })
})

it('names the columns that have at most one value', () => {
  const columns = [
    numeric([2, NaN, 2], 'gappy'),
    numeric([NaN, NaN, NaN], 'empty'),
    nominal([1, 1, -1], 3, 'unused categories'),
    nominal([0, 1, 1], 2, 'varied'),
  ]
  expect(profileOf(labelled(columns, [0, 0, 1]))).toMatchObject({
    constantColumns: ['gappy', 'empty', 'unused categories'],
    missingCells: 5,
    rowsWithMissingCells: 3,
  })
})

describe('duplicates', () => {
  it('equal a comparison of every pair', () => {
    const cell = fc.constantFrom(0, -0, 1, NaN, 5e-324, -1)
    const row = fc.record({
      a: cell,
      b: cell,
      code: fc.integer({ min: -1, max: 1 }),
      label: fc.nat(1),
    })
    const property = fc.property(
      fc.array(row, { minLength: 1, maxLength: 60, size: 'max' }),
      (rows) => {
        const keys = rows.map(({ a, b, code }) => `${a} ${b} ${code}`)
        const of = (key: keyof (typeof rows)[0]) => rows.map((cells) => cells[key])
        const data = labelled(
          [numeric(of('a')), numeric(of('b')), nominal(of('code'), 2)],
          of('label'),
        )
        expect(countDuplicates(data)).toEqual({
          duplicateRows: keys.length - new Set(keys).size,
          conflictingRows: rows.filter(({ label }, one) =>
            rows.some((other, at) => keys[at] === keys[one] && other.label !== label),
          ).length,
        })
      },
    )
    fc.assert(property, { seed: 1 })
  })

  it('are told apart by the last of many columns', () => {
    const same = times(30, () => numeric([1, 1, 1, 2, 1]))
    const data = labelled([...same, numeric([5, 6, 6, 6, 5])], [0, 0, 1, 0, 0])
    expect(countDuplicates(data)).toEqual({ duplicateRows: 2, conflictingRows: 2 })
  })

  it('are not made up by colliding hashes', () => {
    // Among 300,000 different rows, about ten pairs share 32 bits.
    const random = randomFor('collisions')
    const values = times(300_000, (row) => row + random.float() / 2)
    const data = labelled(
      [numeric([...values, ...values])],
      times(600_000, (row) => row % 2),
    )
    expect(countDuplicates(data)).toEqual({ duplicateRows: 300_000, conflictingRows: 0 })
  })
})
