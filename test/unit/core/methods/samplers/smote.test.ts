import { describe, expect, it } from 'vitest'
import { MISSING_CODE } from '#core/data/columns'
import { classCounts, takeRows } from '#core/data/rows'
import { labelled, nominal, numeric, resample, runsOf, series } from './support'

function onLine(majority: number[], minority: number[]) {
  return labelled([numeric([...majority, ...minority])], runsOf([majority.length, minority.length]))
}

const far = series(4000, 1000)
const share = (rows: number[][], test: (row: number[]) => boolean) =>
  rows.filter(test).length / rows.length

describe.each(['smote', 'borderline-smote'])('%s on a small class', (id) => {
  it('lowers k to 4 for five rows, with a note', () => {
    const data = onLine(series(20), series(5, 7.5))
    const { notes, synthetic } = resample(id, data)
    expect(notes).toEqual([expect.stringContaining('k = 4 was used')])
    expect(synthetic).toHaveLength(15)
    expect(synthetic).toEqual(resample(id, data, { k: 4 }).synthetic)
  })

  it('duplicates a single row, with a note', () => {
    const { notes, origins } = resample(id, onLine(series(4), [1.5]))
    expect([...origins]).toEqual([0, 1, 2, 3, 4, 4, 4, 4])
    expect(notes).toEqual(['Class "c1" had one training row, which was duplicated.'])
  })
})

describe('SMOTE', () => {
  it('spreads new rows evenly on the lines to the k nearest', () => {
    const data = labelled(
      [numeric([...far, 0, 1, 50, 51]), numeric([...far, 0, 2, 100, 102])],
      runsOf([far.length, 4]),
    )
    const { synthetic } = resample('smote', data, { k: 1 })
    expect(share(synthetic, ([x, y]) => y === 2 * x && x % 50 > 0 && x % 50 < 1)).toBe(1)
    expect(share(synthetic, ([x]) => x < 1)).toBeCloseTo(0.5, 1)
    expect(share(synthetic, ([x]) => x % 50 < 0.25)).toBeCloseTo(0.25, 1)
  })

  it('takes a row’s duplicate as its neighbour, and never the row itself', () => {
    // Each 0 has the other 0 and the 1 as neighbours, and the 1 has both: 2 of 6 links stay at 0.
    const { synthetic } = resample('smote', onLine(series(3000, 9), [0, 0, 1]), { k: 2 })
    expect(share(synthetic, ([x]) => x === 0)).toBeCloseTo(1 / 3, 1)
  })

  it('picks neighbours by scaled distance unless told not to', () => {
    // The corners of a 10 × 1 box. The majority stretches x, so scaling makes the long side short.
    const data = labelled(
      [numeric([...far, 0, 10, 0, 10]), numeric([...far.map(() => 0), 0, 0, 1, 1])],
      runsOf([far.length, 4]),
    )
    const made = (scale: string) => resample('smote', data, { k: 1, scale }).synthetic
    expect(share(made('none'), ([x]) => x === 0 || x === 10)).toBe(1)
    expect(share(made('range'), ([, y]) => y === 0 || y === 1)).toBe(1)
  })
})

describe('nominal columns', () => {
  const categoriesFrom = (codes: number[], k: number) => {
    const features = [
      numeric([...far, ...series(codes.length)]),
      nominal([...far.map(() => 2), ...codes]),
    ]
    return resample('smote', labelled(features, runsOf([far.length, codes.length])), { k })
      .synthetic
  }

  it('take the neighbours’ commonest category, never one between codes', () => {
    expect(share(categoriesFrom([0, 4, 4, 4], 3), ([, code]) => code === 4)).toBe(1)
  })

  it('break ties at random', () => {
    const made = categoriesFrom([0, 1, 4], 2)
    for (const code of [0, 1, 4])
      expect(share(made, (row) => row[1] === code)).toBeCloseTo(1 / 3, 1)
  })

  it('give the seed a vote where all columns are nominal', () => {
    const data = labelled([nominal([...far.map(() => 2), 0, 4, 4])], runsOf([far.length, 3]))
    expect(share(resample('smote', data, { k: 2 }).synthetic, ([code]) => code === 4)).toBe(1)
  })

  it('give a missing cell no vote', () => {
    const made = categoriesFrom([4, MISSING_CODE, MISSING_CODE, MISSING_CODE], 3)
    expect(new Set(made.map(([, code]) => code))).toEqual(new Set([4, MISSING_CODE]))
    expect(share(made, ([, code]) => code === 4)).toBeCloseTo(0.25, 1)
  })
})

describe('missing cells', () => {
  // The minority rows pair up by x. Only the last two rows are left out of the training fold.
  const withTestCells = (value: number) =>
    labelled(
      [
        numeric([...far, 0, 1, 50, 51, 0, 0]),
        numeric([...far.map(() => 0), 1, NaN, 3, 5, value, value]),
      ],
      runsOf([far.length, 6]),
    )
  const fold = (value: number) =>
    resample('smote', takeRows(withTestCells(value), Int32Array.from(series(far.length + 4))), {
      k: 1,
      scale: 'none',
    })

  it.each([-99, 99])('are imputed from the training fold alone (test cells %d)', (value) => {
    const towardGap = fold(value).synthetic.filter(([x, y]) => x < 1 && !Number.isNaN(y))
    expect(towardGap.length).toBeGreaterThan(50)
    // From (0, 1) toward (1, 3), since 3 is the median of 1, 3 and 5.
    for (const [x, y] of towardGap) expect(y).toBeCloseTo(1 + 2 * x, 12)
  })

  it('stay in real rows, and are as common in new ones', () => {
    const { data, synthetic } = fold(0)
    expect(data.features[1].values[far.length + 1]).toBeNaN()
    expect(share(synthetic, ([, y]) => Number.isNaN(y))).toBeCloseTo(0.25, 1)
  })
})

describe('Borderline-SMOTE', () => {
  it.each([1, 2])('variant %d adds nothing without borderline rows, and says so', (variant) => {
    const data = onLine(series(20), series(8, 100))
    const result = resample('borderline-smote', data, { variant })
    expect(result.data).toEqual(data)
    expect(result.notes).toEqual([
      expect.stringMatching(/no borderline training rows.*added no rows/),
    ])
  })

  it.each(series(11))('seeds from 5 to 9 majority neighbours of 10: %d', (others) => {
    // Eleven rows that are each other's neighbours, and a safe group of each class far away.
    const data = onLine(
      [...series(others, 20), ...far],
      [...series(11 - others), ...series(11, -1000)],
    )
    const added = resample('borderline-smote', data).synthetic.length
    expect(added > 0).toBe(others >= 5 && others <= 9)
  })

  it('lowers m where the whole fold is small, with a note', () => {
    const { data, notes } = resample('borderline-smote', onLine(series(4), [0.5, 1.5]), { k: 1 })
    expect(classCounts(data)).toEqual([4, 4])
    expect(notes).toEqual([expect.stringContaining('m = 5 was used')])
  })

  it('counts a majority duplicate that comes first as a neighbour', () => {
    // The first minority row has two majority twins, so with m = 2 it is noise; so is the other.
    const { synthetic } = resample('borderline-smote', onLine([0, 0, 9, 9], [0, 9]), { m: 2 })
    expect(synthetic).toEqual([])
  })

  describe('with a majority row nearest', () => {
    const data = labelled(
      [numeric([1, -11, ...far, 0, -10]), nominal([1, 1, ...far.map(() => 1), 3, 3])],
      runsOf([far.length + 2, 2]),
    )
    const made = (variant: number) =>
      resample('borderline-smote', data, { variant, k: 1, m: 2, scale: 'none' }).synthetic

    it('variant 1 stays between minority rows', () => {
      expect(share(made(1), ([x]) => x > -10 && x < 0)).toBe(1)
    })

    it('variant 2 stays in the half nearer the minority row, in its category', () => {
      const steps = made(2).map(([x, code]) => [x >= 0 ? x : -10 - x, code])
      expect(share(steps, ([step, code]) => step > 0 && step < 0.5 && code === 3)).toBe(1)
      // For a product of two uniform draws, P(UV < t) = t − t·ln t.
      expect(share(steps, ([step]) => step < 0.25)).toBeCloseTo(0.5 + Math.LN2 / 2, 1)
    })
  })
})
