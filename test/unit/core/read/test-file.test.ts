import { linkSync } from 'node:fs'
import { gzipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import type { Dataset } from '#core/data/dataset'
import type { ReadOptions } from '#core/data/options'
import { factOf } from '#core/report/wording/findings'
import { expandReference, loadSource } from '#engine/files/load-source'
import {
  bytesOf,
  foldFilesOf,
  keelOf,
  workbookOf,
  zipOf,
  type Content,
  type Rows,
} from '../../../support/file-writers'
import { scratchFolder } from '../../../support/scratch'
import { rowsOf } from './reading'
import { expectRejection } from './sources'

const TRAINING = 'size,colour,class\n1.5,red,yes\n2.5,blue,no\n3.5,red,no\n'
const TRAINING_ROWS = [
  [1.5, 'red', 'yes'],
  [2.5, 'blue', 'no'],
  [3.5, 'red', 'no'],
]
const TEST = 'size,colour,class\n4.125,green,no\n5.25,red,yes\n'
const TEST_ROWS: Rows = [
  [4.125, 'green', 'no'],
  [5.25, 'red', 'yes'],
]
const headless = (text: string) => text.slice(text.indexOf('\n') + 1)

function load(training: Content, test: Content, options: ReadOptions = {}) {
  const { write } = scratchFolder()
  return loadSource({ ...options, path: write('a.txt', training), test: write('b.txt', test) })
}

const factsOf = ({ notes }: Dataset) => notes.map(factOf).join('\n')
const foldsOf = ({ partitions }: Dataset) => partitions!.map((folds) => folds.join(''))

describe('a test file', () => {
  it.each<[string, Content, ReadOptions?]>([
    ['the same layout', TEST],
    ['another order', 'class,size,colour\nno,4.125,green\nyes,5.25,red\n'],
    ['no header', headless(TEST), { header: true }],
    ['decimal commas', 'size;colour;class\n4,125;green;no\n5,25;red;yes\n', { separator: 'comma' }],
    ['no header, unannounced', headless(TEST)],
    ['gzip', gzipSync(bytesOf(TEST))],
    ['a zip', zipOf({ 'b.csv': TEST })],
    ['a workbook', workbookOf({ one: [['size', 'colour', 'class'], ...TEST_ROWS] })],
  ])('follows the training rows, with %s', async (_, test, options) => {
    const dataset = await load(TRAINING, test, options)
    expect(rowsOf(dataset)).toEqual([...TRAINING_ROWS, ...TEST_ROWS])
    expect(foldsOf(dataset)).toEqual(['00011'])
  })

  it('shares the .names file, and matches labels that end in a full stop', async () => {
    const { write } = scratchFolder()
    write('a.names', '>50K, <=50K.\nage: continuous.\nwork: Private, State.\n')
    const path = write('a.data', '30, Private, <=50K\n40, State, >50K\n')
    const test = write('other.test', '|1x3 Cross validator\n50, ?, >50K.\n60, State, <=50K.\n')
    const dataset = await loadSource({ path, test })
    expect(dataset.columnNames).toEqual(['age', 'work', 'class'])
    expect(rowsOf(dataset).slice(2)).toEqual([
      [50, null, '>50K'],
      [60, 'State', '<=50K'],
    ])
    expect(dataset.reading.testFile).toBe('other.test')
    expect(factsOf(dataset)).toContain('"<=50K." as "<=50K", ">50K." as ">50K"')
    expect(factsOf(dataset)).toMatch(/Test file other.test: .*line 2/)
  })

  it("loses no test row to the training file's title", async () => {
    const dataset = await load(`7,8\n${headless(TRAINING)}`, headless(TEST), {
      skip: 1,
      header: false,
    })
    expect(rowsOf(dataset)).toEqual([...TRAINING_ROWS, ...TEST_ROWS])
  })

  it('gives a column one type, though one file alone suggests another', async () => {
    const dataset = await load('code,class\nA,p\nB,n\n7,n\n', 'code,class\n7,p\n8,n\n')
    expect(dataset.features[0]).toMatchObject({ categories: ['7', '8', 'A', 'B'] })
  })

  it('fills in the zeros that LIBSVM leaves out, and finds its label', async () => {
    const test = '1.0 1:5\n-1 1:6\n'
    const tail = [
      [5, 0, '+1'],
      [6, 0, '-1'],
    ]
    expect(rowsOf(await load('+1 1:1 2:2\n-1 2:3\n', test)).slice(2)).toEqual(tail)
    expect(rowsOf(await load('a,b,y\n1,2,+1\n0,3,-1\n', test)).slice(2)).toEqual(tail)
  })

  it('leaves out an extra column, and needs all others that are not ignored', async () => {
    const extra = await load(TRAINING, 'note,size,colour,class\nx,4,red,no\n')
    expect(extra.notes).toEqual([
      { code: 'test-columns-left-out', file: 'b.txt', columns: ['note'] },
    ])
    const short = 'size,class\n4,no\n5,yes\n'
    await expectRejection(load(TRAINING, short), /b.txt: .*lacks 1 column.*"colour"/)
    expect(rowsOf(await load(TRAINING, short, { ignore: ['colour'] })).at(-1)).toEqual([5, 'yes'])
  })

  it('matches labels by case and spacing only where one fits', async () => {
    const dataset = await load(
      keelOf([
        [1, 'p'],
        [2, 'n'],
      ]),
      'x1,class\n3,N\n4,P .\n',
    )
    expect(rowsOf(dataset).slice(2)).toEqual([
      [3, 'n'],
      [4, 'p'],
    ])
    await expectRejection(
      load('x,class\n1,ab\n2,AB\n', 'x,class\n3,Ab\n4,ab\n', { spellings: 'apart' }),
      /Write "Ab"/,
    )
  })

  it('takes a new label only among more than two classes, some of which match', async () => {
    const three = 'x,class\n1,a\n2,b\n3,c\n'
    const { notes } = await load(three, 'x,class\n4,a\n5,d\n')
    expect(notes).toEqual([{ code: 'test-labels-unknown', file: 'b.txt', labels: ['d'] }])
    await expectRejection(load(three, 'x,class\n4,d\n'), /b.txt: .*"d".*"a", "b", "c"/)
    await expectRejection(load(TRAINING, `${TEST}6,red,maybe\n`), /Write "maybe"/)
  })

  it('names the right file and line', async () => {
    await expectRejection(load(TRAINING, `${TEST}inf,red,no\n`), /b.txt, line 4: "inf"/)
    await expectRejection(load(`${TRAINING}inf,red,no\n`, TEST), /a.txt, line 5: "inf"/)
    expect(factsOf(await load(TRAINING, `${TEST}6,red,?\n`))).toMatch(/^Test file b.txt: .*line 4/)
    const both = await load(`${TRAINING}6,red,?\n`, `${TEST}6,red,?\n`)
    expect(factsOf(both)).toMatch(/lines 5, 4\. .*b.txt has 4\./)
    expect(foldsOf(both)).toEqual(['00011'])
  })

  it("keeps the test file's doubts", async () => {
    const sheet = [['size', 'colour', 'class'], ...TEST_ROWS]
    const test = workbookOf({ one: sheet, two: sheet })
    const { doubts } = (await load(TRAINING, test)).reading
    expect(doubts).toMatchObject([{ code: 'in-test-file', file: 'b.txt' }])
    expect((await load(TRAINING, test, doubts[0].answers[0])).reading.doubts).toEqual([])
  })

  it.each([
    'size,colour\n4,red\n5,blue\n',
    'size,colour,class\n4,red,?\n5,blue,?\n',
    '4,red\n5,red\n6,red\n',
  ])('is refused without labels: %j', async (test) => {
    await expectRejection(load(TRAINING, test), /b.txt: .*To score rows that have none/)
  })

  it('is refused where it makes no sense', async () => {
    const { write, path, folder } = scratchFolder()
    const [a, test] = [write('a.csv', TRAINING), write('b.csv', TEST)]
    const folds = write('f.zip', zipOf(foldFilesOf('f-2', [[[1, 'p']], [[2, 'n']]])))
    linkSync(a, path('link.csv'))
    await expectRejection(loadSource({ path: a, test: path('link.csv') }), /training file itself/)
    await expectRejection(loadSource({ path: folds, test }), /their own test files/)
    await expectRejection(loadSource({ path: a, test: folds }), /not a test file/)
    await expectRejection(
      loadSource({ path: 'example:birdstrikes', test }),
      /cannot have a test file/,
    )
    await expectRejection(expandReference({ path: folder, test }), /a test file belongs to one/)
  })
})
