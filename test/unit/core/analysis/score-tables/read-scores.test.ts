import { utils, write } from '@e965/xlsx'
import { expect, test } from 'vitest'
import { openScores } from '#core/analysis/score-tables/read-scores'
import { scoresOf } from '#core/analysis/score-tables/score-table'
import type { ScoreAnswer } from '#core/base/findings/answers'
import { readTextTable } from '#core/read/text-table'

function read(text: string, answers?: ScoreAnswer) {
  const table = readTextTable({ name: 't.csv', bytes: new TextEncoder().encode(text) })
  return scoresOf({ name: 't.csv', sheets: [{ ...table, name: '', notes: [] }] }, answers)
}

test('reads decimal commas, gaps, an unnamed first column and repeated names', () => {
  expect(read('\ufeff;A;A\r\nx;0,5;0,250\r\ny;;1\r\n')).toEqual({
    table: {
      datasets: ['x', 'y'],
      methods: ['A', 'A (2)'],
      values: [
        [0.5, 0.25],
        ['missing', 1],
      ],
    },
    lowerIsBetter: false,
    notes: [],
    doubts: [],
    cautions: [],
  })
})

test.each([
  ['d,A,B\nx,0.91 ± 0.02,**0.5**\ny,-1e-3+/-0.1,–\n', [0.91, 0.5, -0.001, 'missing']],
  ['d;A;B\nx;0,910 (1);0,500±0,020 (2)†\ny;(0,25);N/A\n', [0.91, 0.5, -0.25, 'missing']],
  ['d;A;B\nx;91,5 %;50%\ny;7 ± 1%;8% ± 1%\n', [91.5, 50, 7, 8]],
  ['d,A,B\nx,1,2\ny,3,4\nAverage,2,3\nAvg. rank,2,1\nW/T/L,0/0/2,\n', [1, 2, 3, 4]],
  ['d,A,B,Remarks\nx,1,2,checked\n', [1, 2]],
  ['d,A_mean,A_sd,B,B (std)\nx,1,9,2,9\ny,3,9,4,9\n', [1, 2, 3, 4]],
])('reads the values of %j', (text, values) => {
  const { table } = read(text)
  expect(table.methods).toEqual(['A', 'B'])
  expect(table.values.flat()).toEqual(values)
})

test('says which rows it left out', () => {
  expect(read('d,A,B\nx,1,2\nMean,1,2\ny,1,2\nMean rank,2,1\n')).toMatchObject({
    table: { datasets: ['x', 'y'] },
    notes: [{ code: 'table-summary-rows', rows: ['Mean', 'Mean rank'] }],
  })
})

test('reads the chosen sheet of a workbook', async () => {
  const book = utils.book_new()
  for (const [name, value] of Object.entries({ AUC: 0.9, F1: 1 / 3 })) {
    utils.book_append_sheet(
      book,
      utils.aoa_to_sheet([
        ['d', 'A', 'B'],
        ...['x', 'y', 'z'].map((dataset) => [dataset, value, 0.5]),
      ]),
      name,
    )
  }
  const bytes = new Uint8Array(write(book, { type: 'array', bookType: 'xlsx' }))
  const file = { name: 't.xlsx', bytes }
  const chosen = { table: { values: new Array(3).fill([1 / 3, 0.5]) }, doubts: [] }
  expect(scoresOf(await openScores(file, 'F1'))).toMatchObject(chosen)
  const both = await openScores(file)
  expect(scoresOf(both).doubts).toMatchObject([{ answers: [{ sheet: 'AUC' }, { sheet: 'F1' }] }])
  expect(scoresOf(both, { sheet: 'F1' })).toMatchObject(chosen)
})

test('methods may be named by numbers', () => {
  expect(read('dataset,1,3,5\nx,0.5,0.6,0.7\ny,0.1,0.2,0.3\n').table.methods).toEqual([
    '1',
    '3',
    '5',
  ])
})

test.each([
  ['dataset,A\nx,1\n', /2 to 100 methods/],
  ['dataset,A,B\n', /^t\.csv.*no rows/],
  ['dataset,A,B\nx,1,2\ny,inf,2\n', /line 3: "inf" under "A"/],
  ['dataset,A,B\nx,1,2\ny,0.9 ± x,2\n', /line 3/],
  ['dataset,A,B\nx,1,2\ny,0.8-0.9,2\n', /line 3/],
  ['dataset,A,B\nx,91%,92%\ny,0.9,80%\n', /line 3: a value lacks the percent sign/],
  ['dataset,A,B\nx,1,2\ny,1\nz,1,2\n', /line 3/],
  ['Method,iris,wine\nA,1,2\n', /Transpose/],
  ['', /^t\.csv/],
])('refuses %j', (text, message) => expect(() => read(text)).toThrow(message))

/** A third column beside two methods, whose values are shares or percentages. */
const beside = (name: string, [x, y]: (number | string)[], unit = 1) =>
  `dataset,${name},A,B\nx,${x},${0.75 * unit},${0.875 * unit}\ny,${y},${0.625 * unit},${0.875 * unit}\n`

test.each([
  beside('IR', [4.9, 39.1]),
  beside('IR', [4.9, 39.1], 100),
  beside('#Ex.', [1959, 3511]),
  beside('Imb. ratio', [25.8, 11.4]),
  beside('No. of features', [6, 23], 100),
  beside('%Min', ['4%', '9%']),
  beside('N', [214, 1484]),
  beside('Domain', ['medical', 'credit']),
  beside('Average', [0.81, 0.75]),
])('leaves out the column of %j, unless it is kept', (text) => {
  const name = text.split(',')[1]
  const methods = ['A', 'B']
  expect(read(text)).toMatchObject({ table: { methods }, notes: [{ columns: [name] }], doubts: [] })
  if (/Domain|%/.test(name)) return
  expect(read(text, { keep: [name] }).table.methods).toEqual([name, ...methods])
})

test.each([
  beside('Foo', [4.9, 39.1]),
  beside('Foo', [6, 23], 100),
  beside('IR', [0.8, 0.7]),
  beside('Average', [0.9, 0.9]),
])('asks about the column of %j', (text) => {
  const name = [text.split(',')[1]]
  expect(read(text).doubts).toMatchObject([{ answers: [{ ignore: name }, { keep: name }] }])
  expect(read(text, { ignore: name })).toMatchObject({ table: { methods: ['A', 'B'] }, doubts: [] })
  expect(read(text, { keep: name }).doubts).toEqual([])
})

test.each([
  beside('Baseline', [0, 0]),
  beside('N', [0.7, 0.8]),
  beside('Rounded', [80, 100], 100),
  'dataset,A,B,C\nx,120.5,3.2,4000.1\ny,310.2,8.8,9000.7\n',
  'dataset,0.5,1.0,2.0\nx,0.7,0.8,0.9\n',
])('takes all of %j as methods', (text) => {
  expect(read(text)).toMatchObject({ table: { methods: { length: 3 } }, notes: [], doubts: [] })
})

test('asks whether the first row and the first column hold results', () => {
  const headless = 'x,0.1,0.2\ny,0.3,0.4\n'
  expect(read(headless).doubts).toMatchObject([{ code: 'table-header-unclear' }])
  expect(read(headless, { header: false })).toMatchObject({
    table: { datasets: ['x', 'y'] },
    doubts: [],
  })
  expect(read(headless, { header: true })).toMatchObject({ table: { datasets: ['y'] }, doubts: [] })
  const nameless = 'A,B,C\n0.1,0.2,0.3\n0.4,0.5,0.6\n'
  expect(read(nameless).doubts).toMatchObject([{ code: 'table-names-unclear' }])
  expect(read(nameless, { keep: ['A'] })).toMatchObject({
    table: { methods: ['A', 'B', 'C'] },
    doubts: [],
  })
  expect(read(nameless, { ignore: ['A'] })).toMatchObject({
    table: { methods: ['B', 'C'] },
    doubts: [],
  })
})

test('repeated data sets are a caution, and an unknown column an error', () => {
  const text = 'dataset,A,B\nx,1,2\nx,3,4\n'
  expect(read(text).cautions).toEqual([{ code: 'table-rows-repeat', rows: 1 }])
  expect(() => read(text, { ignore: ['a'] })).toThrow('The nearest is "A"')
})

test("takes lower as better in Ballast's own table of a loss", () => {
  const text = 'dataset,A,B,metric,iba_alpha,validation\nx,0.1,0.2,brier,0.1,v\n'
  expect(read(text).lowerIsBetter).toBe(true)
})
