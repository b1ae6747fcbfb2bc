import { describe, expect, it } from 'vitest'
import { factOf } from '#core/report/wording/findings'
import { foldFilesOf, keelOf, zipOf, type Rows } from '../../../support/file-writers'
import { rowsOf } from './reading'
import { expectRejection, open } from './sources'

const testsOf = (folds: number): Rows[] =>
  Array.from({ length: folds }, (_, fold) => [
    [fold, 'p'],
    [fold + 0.5, 'n'],
  ])
const tests = testsOf(3)
const files = foldFilesOf('a-3', tests)
const changed = (changes: Record<string, string>) => open(zipOf({ ...files, ...changes }))
const without = (pattern: RegExp) =>
  open(zipOf(Object.fromEntries(Object.entries(files).filter(([name]) => !pattern.test(name)))))

describe("KEEL's partitions", () => {
  it.each(['a-1_vs_2-10', 'a-10dobscv'])(
    'joins the test files of %s in numeric order',
    async (prefix) => {
      const dataset = await open(zipOf(foldFilesOf(prefix, testsOf(10))))
      expect(rowsOf(dataset)).toEqual(testsOf(10).flat())
      expect([...dataset.partitions![0]]).toEqual(testsOf(10).flatMap((_, at) => [at + 1, at + 1]))
      expect(dataset.notes).toEqual([])
    },
  )

  it('keeps folds aligned when a row has no class', async () => {
    const dataset = await open(zipOf(foldFilesOf('a-3', tests.with(0, [[9, null], ...tests[0]]))))
    expect([...dataset.partitions![0]]).toEqual([1, 1, 2, 2, 3, 3])
    expect(dataset.notes).toContainEqual({ code: 'partition-lines' })
  })

  it('allows other ranges, orders of values and spellings of numbers', async () => {
    const dataset = await changed({
      'a-3-2tst.dat': files['a-3-2tst.dat'].replace('{p, n}', '{n, p}').replace('[0, 1]', '[1, 2]'),
      'a-3-1tra.dat': files['a-3-1tra.dat'].replace('1.5', '1.50'),
    })
    expect(rowsOf(dataset)).toEqual(tests.flat())
    expect(dataset.partitions).toBeDefined()
  })

  it.each([
    ['oversampled', `${files['a-3-2tra.dat']}0.1, p\n0, p\n`, /has 2 rows more/],
    ['undersampled', keelOf(tests[0]), /lacks 2 of their rows/],
    ['holds test rows', keelOf([...tests[0], ...tests[1]]), /2 rows more and lacks 2/],
    ['renamed', files['a-3-2tra.dat'].replace('x1', 'z'), /column 1 is "z"/],
  ])('withholds the partitions if a training file is %s', async (_, text, message) => {
    const dataset = await changed({ 'a-3-2tra.dat': text })
    expect(dataset.partitions).toBeUndefined()
    expect(factOf(dataset.notes[0])).toMatch(/^a-3-2tra.dat is not the other test partitions/)
    expect(factOf(dataset.notes[0])).toMatch(message)
    expect(rowsOf(dataset)).toEqual(tests.flat())
  })

  it('takes test files alone, with a note', async () => {
    const dataset = await without(/tra/)
    expect(dataset.partitions![0]).toHaveLength(6)
    expect(dataset.notes).toEqual([{ code: 'partitions-without-training' }])
  })

  it('refuses a set that is incomplete or at odds with itself', async () => {
    await expectRejection(without(/-3t/), /missing: a-3-3tst/)
    await expectRejection(without(/-2tra/), /missing: a-3-2tra/)
    await expectRejection(changed({ 'a-3-4tst.dat': keelOf(tests[0]) }), /4tst.dat is one too many/)
    await expectRejection(
      changed({ 'a-3-2tst.dat': keelOf([[1, 2, 'p']]) }),
      /2tst.dat: .*3 columns/,
    )
    await expectRejection(changed({ 'a-3-3tst.dat': keelOf([[1, 'q']]) }), /3tst.dat, line 6: "q"/)
  })
})

describe("KEEL's 5×2 partitions", () => {
  // Rows 0 and 1 are copies, and row 6 has no class.
  const rows: Rows = [
    [0, 'p'],
    [0, 'p'],
    [2, 'n'],
    [3, 'n'],
    [4, 'p'],
    [5, 'n'],
    [6, null],
  ]
  const tested = [
    [6, 0, 2, 3],
    [0, 1, 5],
    [4, 3, 6, 1],
    [2, 4, 5],
    [5, 3, 0],
  ]
  const halves = tested.map((half) => [
    keelOf(half.map((row) => rows[row])),
    keelOf(rows.filter((_, row) => !half.includes(row))),
  ])
  const pair = (number: number, [tst, tra]: string[]) => [
    [`a-5x2-${number}tst.dat`, tst],
    [`a-5x2-${number}tra.dat`, tra],
  ]
  const tenPairs = (numbers: (repeat: number) => number[]): Record<string, string> =>
    Object.fromEntries(
      halves.flatMap((both, at) => [
        ...pair(numbers(at)[0], both),
        ...pair(numbers(at)[1], both.toReversed()),
      ]),
    )
  const five: Record<string, string> = Object.fromEntries(
    halves.flatMap((both, at) => pair(at + 1, both)),
  )
  const ten = tenPairs((at) => [2 * at + 1, 2 * at + 2])
  const testsOnly = (all: Record<string, string>) =>
    Object.fromEntries(Object.entries(all).filter(([name]) => name.includes('tst')))

  it.each([
    ['five pairs', five],
    ['ten pairs', ten],
    ['ten pairs, five apart', tenPairs((at) => [at + 1, at + 6])],
    ['ten test files', testsOnly(ten)],
  ])('reads %s as five repeats of two folds', async (_, all) => {
    const dataset = await open(zipOf(all))
    expect(rowsOf(dataset).map(([value]) => value)).toEqual([0, 2, 3, 0, 4, 5])
    expect(dataset.partitions!.map((folds) => folds.join(''))).toEqual([
      '111222',
      '122121',
      '121212',
      '212211',
      '121221',
    ])
  })

  it('refuses files that are not five halvings of the same rows', async () => {
    const more = { ...five, 'a-5x2-3tra.dat': `${five['a-5x2-3tra.dat']}0, p\n` }
    await expectRejection(
      open(zipOf(more)),
      /not five halvings.*3tst.dat with a-5x2-3tra.dat.*1 row more/,
    )
    await expectRejection(open(zipOf(testsOnly(five))), /missing: a-5x2-1tra/)
  })

  it('withholds ten pairs whose training files were resampled', async () => {
    const dataset = await open(
      zipOf({ ...ten, 'a-5x2-4tra.dat': `${ten['a-5x2-4tra.dat']}9, p\n` }),
    )
    expect(dataset.partitions).toBeUndefined()
    expect(dataset.notes[0]).toMatchObject({ code: 'partitions-withheld', file: 'a-5x2-4tra.dat' })
  })
})
