import { expect, it } from 'vitest'
import type { ReadOptions } from '#core/data/options'
import { read, rowsOf } from './reading'

const wide = (cells: string[]) =>
  [
    [...Array.from({ length: 40 }, (_, at) => (at ? `x${at}` : '-x')), 'class'],
    ...cells.map((cell, row) => [...new Array<string>(40).fill(cell), 'ab'[row % 2]]),
  ].join('\n')

const DAYS = Array.from({ length: 22 }, (_, at) => String(at + 10))

const CASES: [code: string, text: string, options?: ReadOptions][] = [
  ['may-be-numeric', wide([...DAYS, 'lost', 'lost'])],
  ['may-be-dates', wide([...DAYS.map((day) => `2024-01-${day}`), 'open', 'open'])],
  ['unclear-date-order', wide(['01/02/2024', '03/01/2024'])],
  ['na-may-be-code', wide(['EU', 'NA', 'AS', 'EU'])],
  ['na-may-be-code', 'x,home,class\n1,EU,EU\n2,NA,AS\n3,AS,NA\n4,AS,EU'],
  ['decimal-mark-unclear', 'x;y;class\n1.234;2.345;a\n5.678;6.789;b'],
  ['header-unclear', '1,2,kind\n5,3,a\n4,1,a'],
  ['separator-unclear', 'x;y,class\nq;r,a\ns;t,b', { header: true }],
  [
    'outputs-as-inputs',
    '@relation r\n@attribute a real\n@attribute b real\n@attribute c real\n@outputs b, c\n@data\n1,2,3',
    { class: 'c' },
  ],
]

it.each(CASES)('%s is one doubt, which every answer settles', (code, text, options = {}) => {
  const dataset = read(text, options)
  expect(dataset.reading.doubts).toMatchObject([{ code }])
  const [{ answers }] = dataset.reading.doubts
  const [first, second] = answers.map((answer) => read(text, { ...options, ...answer }))
  expect([first.reading.doubts, second.reading.doubts]).toEqual([[], []])
  expect(rowsOf(first)).toEqual(rowsOf(dataset))
  expect(rowsOf(second)).not.toEqual(rowsOf(dataset))
})

it('names columns by name, unless a command line would take it for a flag', () => {
  const [{ answers }] = read(CASES[0][1]).reading.doubts
  expect(answers[1].numeric?.slice(0, 2)).toEqual([1, 'x1'])
})
