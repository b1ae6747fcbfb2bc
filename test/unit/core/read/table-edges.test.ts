import { describe, expect, it } from 'vitest'
import { tableOfText } from '#core/read/read-dataset'
import { doubtsOf, fileOf, notesOf, read, rowsOf } from './reading'

describe('a header of two rows', () => {
  const body = '1,9,5,6,p\n2,10,6,7,n\n3,11,5,8,p\n2,12,7,9,n\n'
  const names = ['pulse min', 'pulse max', 'bp min', 'bp max', 'outcome']

  it.each([
    'pulse,pulse,bp,bp,outcome\nmin,max,min,max,',
    'pulse,,bp,,outcome\nmin,max,min,max,',
    'pulse,,bp,,\nmin,max,min,max,outcome',
    'pulse,pulse,bp,bp,\nmin,max,min,max,outcome',
    'pulse,pulse,bp,bp,outcome\nmin,max,min,max,Unnamed: 4_level_1',
    'Ward 3\n\npulse,,bp,,outcome\nmin,max,min,max,\n(bpm),(bpm),(mmHg),(mmHg),',
  ])('is joined in %j', (header) => {
    const dataset = read(`${header}\n${body}`)
    expect(dataset.columnNames).toEqual(names)
    expect([dataset.labels.length, doubtsOf(dataset)]).toEqual([4, []])
    expect(rowsOf(dataset)[0]).toEqual([1, 9, 5, 6, 'p'])
  })

  it('may be repeated further down', () => {
    const part = `pulse,,bp,,outcome\nmin,max,min,max,\n${body}`
    const dataset = read(part + part)
    expect([dataset.columnNames, dataset.labels.length]).toEqual([names, 8])
  })

  it('is not made of names and their units', () => {
    expect(read(`a,b,c,d,y\ncm,cm,kg,s,\n${body}`).columnNames).toEqual(['a', 'b', 'c', 'd', 'y'])
  })

  it.each([
    ['pulse,pulse\nmax,min', ['pulse min', 'pulse max'], ['pulse max', 'pulse min']],
    ['pulse,\nmax,min', ['pulse min', 'pulse max'], ['pulse max', 'pulse min']],
    ['pulse,pulse\nmax,min', ['min', 'max'], ['max', 'min']],
    ['pulse,pulse\nmax,min', ['pulse', 'pulse (2)'], ['pulse', 'pulse']],
  ])('in %j is read as a model knows it: %j', (header, knownNames, expected) => {
    const table = tableOfText(fileOf(`${header}\n9,1\n2,1\n`), { knownNames })
    expect(table.columns.map(({ name }) => name)).toEqual(expected)
    expect(Array.from(table.rows(), ({ line }) => line)).toEqual([3, 4])
  })
})

describe('rows below the data', () => {
  const table = 'name,a,b,class\nAl,1,10.5,0\nBo,2,20,1\nCy,3,30,0\nDi,6,40,1\n'

  it.each([
    'Total,12,100.5,2',
    'Total,12,100.5',
    '5,12,100.5,2',
    'TOTAL:,12,100.5,',
    '合计,12,100.5,2',
    ',12,100.5,2',
    'Everyone,12,100.5,2',
    ',,100.5,',
    ',12,100.5,Sum',
    'Grand total,99,999,7',
    'Average,3,25.13,0.5',
    ',,,\nTotal,12,100.5,2\nMean,3,25.1,0.5\nSD,2.2,12.7,0.6\nSource: a survey,,,',
    'Min,1,10.5,0\nMean,3,25.1,0.5',
  ])('are left out: %j', (rows) => {
    const dataset = read(`${table}${rows}\n`)
    expect(rowsOf(dataset)).toEqual(rowsOf(read(table)))
    expect(notesOf(dataset)).toMatch(/Left out the totals/)
  })

  it.each(['Total,4,15,1', 'Max,6,40,1', 'Ed,12,35,1', 'Average,5,12,0'])('are data: %j', (row) => {
    expect(read(`${table}${row}\n`).labels).toHaveLength(5)
  })

  it('are data where the word is a category', () => {
    const text = 'a,rating\n1,Good\n2,Average\n3,Poor\n2,Average\n'
    expect(read(text).labels).toHaveLength(4)
  })

  it('keep a last row called Max, and a rating that lies near the mean', () => {
    expect(read(`${table}Max,1,1,0\nTotal,13,101.5,\n`).labels).toHaveLength(5)
    expect(read('rating,a,y\nGood,1,0\nPoor,3,0\nGood,2,1\nAverage,2,0\n').labels).toHaveLength(4)
  })

  it('are found among amounts with decimal commas', () => {
    const text = 'a;b;y\n1.000,50 €;1;p\n2,25 €;2;n\n3,00 €;4;n\n1.005,75 €;7;\n'
    expect(notesOf(read(text))).toMatch(/totals.*line 5/)
  })

  it.each(['Total,15000,20000,5000', ',15000,20000,5000', 'Mean,1.5,2,0.5'])(
    'are found in a large table: %j',
    (last) => {
      const rows = Array.from({ length: 10_000 }, (_, row) => `r${row},${row % 4},2,${row % 2}\n`)
      const dataset = read(`name,a,b,class\n${rows.join('')}${last}\n`)
      expect([dataset.labels.length, dataset.classes]).toEqual([10_000, ['0', '1']])
    },
  )
})
