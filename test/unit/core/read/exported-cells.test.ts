import { describe, expect, it } from 'vitest'
import { labelFinder } from '#core/base/same-label'
import { expectRefusal, notesOf, read, rowsOf } from './reading'

const labelled = (labels: string[]) =>
  ['x,class', ...labels.map((label, at) => `${at}.5,${label}`)].join('\n')
const table = (cells: string[]) =>
  ['x;n;class', ...cells.map((cell, at) => `${cell};${at};${'ab'[at % 2]}`)].join('\n')
const firstColumn = (cells: string[], options = {}) =>
  rowsOf(read(table(cells), options)).map(([cell]) => cell)

describe('a gap in the class', () => {
  it.each(['.', '#N/A', 'NULL', '-', 'None'])('%s among numbers is no class', (gap) => {
    const dataset = read(labelled(['0', gap, '1', '0']))
    expect(rowsOf(dataset)).toEqual([
      [0.5, '0'],
      [2.5, '1'],
      [3.5, '0'],
    ])
    expect(notesOf(dataset)).toContain('Left out 1 row with no class: line 3')
  })

  it.each(['.', '#N/A', 'NULL', '\\N', '#DIV/0!', 'null'])('%s among words is no class', (gap) => {
    expect(read(labelled(['no', gap, 'yes', 'no'])).classes).toEqual(['no', 'yes'])
  })

  it.each(['+ -', '1 -', 'alt null', 'Mild None Severe'])('keeps the labels %s', (text) => {
    const labels = text.split(' ')
    expect(read(labelled([...labels, ...labels])).classes).toEqual(labels)
  })

  it('keeps what the file or the user declares', () => {
    const arff = '@relation r\n@attribute x real\n@attribute c {a,NULL}\n@data\n1,a\n2,NULL'
    expect(read(arff).classes).toEqual(['a', 'NULL'])
    expect(read(labelled(['0', '.', '1']), { nominal: ['class'] }).classes).toEqual(['0', '1', '.'])
  })
})

describe('a drawn table', () => {
  it.each([
    'x,k,class\n-,-,-----\n0.5,3,yes\n-1.5,4,no\n\n(2 rows affected)\n',
    'x    k class\n---- - -----\n 0.5 3 yes\n-1.5 4 no\n\n(2 rows affected)\n',
    '  x  | k | class\n-----+---+------\n 0.5 | 3 | yes\n -1.5 | 4 | no\n(2 rows)\n',
    '+---+---+---+\n| x | k | class |\n+---+---+---+\n| 0.5 | 3 | yes |\n| -1.5 | 4 | no |\n+---+---+---+\n2 rows in set (0.00 sec)\n',
    '| x | k | class |\n|---|--:|:---|\n| 0.5 | 3 | yes |\n| -1.5 | 4 | no |\n',
  ])('reads %j', (text) => {
    const dataset = read(text)
    expect(dataset.columnNames).toEqual(['x', 'k', 'class'])
    expect(rowsOf(dataset)).toEqual([
      [0.5, 3, 'yes'],
      [-1.5, 4, 'no'],
    ])
    expect(dataset.reading.doubts).toEqual([])
    expect(notesOf(dataset)).toContain('Skipped a line of dashes')
  })

  it('keeps a row of data that has only dashes', () => {
    expect(rowsOf(read('x,class\n-,-\n1,+\n---,-\n2,+'))).toHaveLength(4)
  })
})

describe('amounts', () => {
  it('takes a unit and its plural as one', () => {
    expect(firstColumn(['1 year', '13 years', '2 Years'])).toEqual([1, 13, 2])
    expect(firstColumn(['1 m', '13 ms', '2 m'])).toEqual(['1 m', '13 ms', '2 m'])
  })

  it('reads thousands and millions after a currency', () => {
    expect(firstColumn(['$85K', '$1.1M', '$950', '-$2k'])).toEqual([85000, 1100000, 950, -2000])
  })

  it('refuses to make a column numeric that then has no number', () => {
    const options = { numeric: ['x'] }
    expectRefusal(table(['1 kg', '2 lb', '3 kg']), /"x".*do not share one unit/, options)
    expectRefusal(table(['low', 'high', 'low']), /"x".*only text: "low", "high"/, options)
  })
})

it('reads a lone comma among numbers as missing', () => {
  expect(firstColumn(['1,5', ',', ',', '2,25', ','])).toEqual([1.5, null, null, 2.25, null])
})

describe('codes', () => {
  it('keeps trailing zeros beside codes that are no numbers', () => {
    const cells = ['250.1', '250.10', 'V45', 'E11', '3', '3']
    expect(firstColumn([...cells, '3.0'])).toEqual([...cells, '3'])
    expect(notesOf(read(table([...cells, '3.0'])))).toContain('--spellings apart')
    expect(['250.10', '3.0'].map(labelFinder(['250.1', 'V45', '3']))).toEqual([undefined, '3'])
  })

  it('keeps a few numbers with a capital letter as categories', () => {
    const cells = ['2G', '3G', '5G', '2G']
    expect(firstColumn(cells)).toEqual(cells)
    expect(firstColumn(cells, { numeric: ['x'] })).toEqual([2, 3, 5, 2])
    expect(notesOf(read(table(['2 V', '3 V', '5 V'])))).toContain('--nominal')
  })
})
