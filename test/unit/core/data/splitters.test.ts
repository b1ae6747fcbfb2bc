import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { hashValue } from '#core/base/hash'
import { randomFor } from '#core/base/random'
import { splitterFor } from '#core/data/splitters/catalogue'
import type { SplitRows, SplitSize } from '#core/data/splitters/splitter'
import { labelIdentity } from '#core/experiment/job/outer-folds'
import { labelled, mixedRows, times } from '../../../support/made-up-data'

const spread = (counts: number[]) => Math.max(...counts) - Math.min(...counts)

function splitsOf(rows: SplitRows, size: SplitSize, seed: string | number = 1) {
  const splits = splitterFor(rows).draw(rows, size, randomFor(seed))
  return times('folds' in size ? size.folds : 1, (fold) => splits(fold + 1))
}

describe('stratified folds', () => {
  it('test each row once, and share out each class and the whole evenly', () => {
    const labelLists = fc.array(fc.constantFrom(0, 0, 0, 1), { minLength: 12, maxLength: 200 })
    const property = fc.property(labelLists, fc.integer({ min: 2, max: 12 }), (labels, folds) => {
      const splits = splitsOf(labelled([], labels), { folds }, labels.length)
      const everyRow = times(labels.length, (row) => row)
      expect(splits.flatMap(({ test }) => [...test]).sort((a, b) => a - b)).toEqual(everyRow)
      for (const { training, test } of splits) {
        expect([...training]).toEqual(everyRow.filter((row) => !test.includes(row)))
      }
      for (const wanted of [[0], [1], [0, 1]]) {
        const sizes = splits.map(({ test }) => test.filter((row) => wanted.includes(labels[row])))
        expect(spread(sizes.map(({ length }) => length))).toBeLessThanOrEqual(1)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 100 })
  })

  it('stay the same when the positive class is swapped', () => {
    const data = mixedRows(100, 1)
    const swapped = labelled(
      [],
      data.labels.map((label) => 1 - label),
    )
    const [own, other] = [data, swapped].map((each) =>
      splitsOf(each, { folds: 5 }, labelIdentity(each)),
    )
    expect(other).toEqual(own)
  })
})

describe('a hold-out split', () => {
  it.each([
    [80, 20, 0.25, [20, 5]],
    [98, 2, 0.1, [10, 1]],
    [98, 2, 0.9, [88, 1]],
  ])('of %d and %d rows at %d holds out %j', (negatives, positives, testShare, expected) => {
    const labels = times(negatives + positives, (row) => Number(row < positives))
    const [{ test }] = splitsOf(labelled([], labels), { testShare })
    expect([0, 1].map((own) => test.filter((row) => labels[row] === own).length)).toEqual(expected)
  })
})

const anyRows = fc.array(
  fc.record({ label: fc.constantFrom(0, 0, 1), group: fc.nat(30), time: fc.nat(25) }),
  { minLength: 40, maxLength: 150 },
)
const anySize = fc.oneof(
  fc.record({ folds: fc.integer({ min: 2, max: 6 }) }),
  fc.record({ testShare: fc.constantFrom(0.01, 0.25, 0.5, 0.99) }),
)
const withGroups = (labels: number[], groups: number[]) => ({
  ...labelled([], labels),
  groups: Int32Array.from(groups),
})
const withTimes = (all: number[]) => ({
  ...labelled(
    [],
    all.map((_, row) => row % 2),
  ),
  times: Float64Array.from(all),
})

describe('grouped folds', () => {
  it('never part a group, leave no side empty, and test each row once', () => {
    const property = fc.property(anyRows, anySize, (rows, size) => {
      const data = withGroups(
        rows.map(({ label }) => label),
        rows.map(({ group }) => group),
      )
      fc.pre(new Set(data.groups).size >= 6)
      const splits = splitsOf(data, size, rows.length)
      for (const { training, test } of splits) {
        const tested = new Set(Array.from(test, (row) => rows[row].group))
        expect([...training].filter((row) => tested.has(rows[row].group))).toEqual([])
        expect(Math.min(training.length, test.length)).toBeGreaterThan(0)
        expect(training.length + test.length).toBe(rows.length)
      }
      if (!('folds' in size)) return
      const tested = splits.flatMap(({ test }) => [...test]).sort((a, b) => a - b)
      expect(tested).toEqual([...rows.keys()])
    })
    fc.assert(property, { seed: 1, numRuns: 150 })
  })

  it('share out each class as evenly as the groups allow', () => {
    // Each class can be halved exactly, as 3 + 3 against 2 + 2 + 2, which greed alone misses.
    const sizes = [3, 3, 2, 2, 2]
    const groups = [0, 1].flatMap((label) =>
      sizes.flatMap((size, at) => times(size, () => 5 * label + at)),
    )
    const data = withGroups(
      groups.map((group) => Number(group >= 5)),
      groups,
    )
    for (let seed = 0; seed < 20; seed++) {
      const [{ test }] = splitsOf(data, { folds: 2 }, seed)
      expect([0, 1].map((own) => test.filter((row) => data.labels[row] === own).length)).toEqual([
        6, 6,
      ])
    }
  })

  it('give each fold its share of a rare class, and differ from seed to seed', () => {
    const groups = times(600, (row) => Math.floor(row / 6))
    const data = withGroups(
      groups.map((group) => Number(group < 10)),
      groups,
    )
    const [first, second] = [1, 2].map((seed) => splitsOf(data, { folds: 5 }, seed))
    expect(first.map(({ test }) => [test.length, test.filter((row) => row < 60).length])).toEqual(
      times(5, () => [120, 12]),
    )
    expect(second[0].test).not.toEqual(first[0].test)
    const [{ test }] = splitsOf(data, { testShare: 0.2 })
    expect([test.length, test.filter((row) => row < 60).length]).toEqual([120, 12])
  })
})

describe('folds in time order', () => {
  it('test only rows that are later than every training row, and of no training row’s group', () => {
    const property = fc.property(anyRows, anySize, fc.boolean(), (rows, size, isGrouped) => {
      const data = {
        ...withTimes(rows.map(({ time }) => time)),
        ...(isGrouped && { groups: Int32Array.from(rows, ({ group }) => group) }),
      }
      fc.pre(new Set(data.times).size > 6)
      let lastEnd = -1
      for (const { training, test } of splitsOf(data, size)) {
        const tested = Array.from(test, (row) => rows[row].time)
        const [start, end] = [Math.min(...tested), Math.max(...tested)]
        const testedGroups = new Set(Array.from(test, (row) => isGrouped && rows[row].group))
        const all = [...rows.keys()]
        expect(start).toBeGreaterThan(Math.max(lastEnd, Math.min(...data.times)))
        expect([...test]).toEqual(
          all.filter((row) => rows[row].time >= start && rows[row].time <= end),
        )
        expect([...training]).toEqual(
          all.filter((row) => rows[row].time < start && !testedGroups.has(rows[row].group)),
        )
        lastEnd = end
      }
      expect(lastEnd).toBe(Math.max(...data.times))
    })
    fc.assert(property, { seed: 1, numRuns: 150 })
  })

  it('are the blocks of scikit-learn’s TimeSeriesSplit where no times are equal', () => {
    // Its documented sizes: n // (k + 1) rows are tested, and the remainder trains from the start.
    const splits = splitsOf(withTimes(times(23, (row) => 100 - row)), { folds: 3 })
    expect(splits.map(({ training, test }) => [training.length, test.length])).toEqual([
      [8, 5],
      [13, 5],
      [18, 5],
    ])
    expect([...splits[2].test]).toEqual([0, 1, 2, 3, 4])
  })

  it('hold out the latest share, and use no row that has no time', () => {
    const [{ training, test }] = splitsOf(withTimes([5, NaN, 1, 8, 2, 7, 3, 4, 6]), {
      testShare: 0.25,
    })
    expect([[...training], [...test]]).toEqual([
      [0, 2, 4, 6, 7, 8],
      [3, 5],
    ])
  })
})

// A stored experiment's folds are drawn again from its seed, so a change here needs a migration.
it('draws the folds that stored experiments have', () => {
  const data = mixedRows(200, 1)
  const groups = Int32Array.from(data.labels, (_, row) => (row < 150 ? (row * row) % 37 : row))
  const order = Float64Array.from(data.labels, (_, row) => (row * 7) % 53)
  const fingerprints = [data, { ...data, groups }, { ...data, groups, times: order }].map((rows) =>
    hashValue([{ folds: 4 }, { testShare: 0.3 }].map((size) => splitsOf(rows, size))).slice(0, 12),
  )
  expect(fingerprints).toMatchInlineSnapshot(`
    [
      "93a73508db2b",
      "53e48a10273a",
      "ebdb2441e57c",
    ]
  `)
})
