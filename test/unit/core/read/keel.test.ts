import { describe, expect, it } from 'vitest'
import { doubtsOf, expectRefusal, notesOf, read, rowsOf } from './reading'

const attributes =
  '@relation r\n@attribute a real [0, 9]\n@attribute b {y, x}\n@attribute c {p, n}\n'
const keel = (roles: string, rows = '1, x, p\n2.5, y, n\n') => `${attributes}${roles}@data\n${rows}`
const rows = [
  [1, 'x', 'p'],
  [2.5, 'y', 'n'],
]

describe('KEEL and ARFF headers', () => {
  it.each([
    '',
    '@inputs a, b\n',
    '@output c\n',
    '@inputs a, b\n@outputs c\n',
    '@INPUT A,,B\n@Output C\n',
    '@inputs a,\n  b\n',
  ])('loads with the roles %j', (roles) => {
    const dataset = read(keel(roles))
    expect(rowsOf(dataset)).toEqual(rows)
    expect(dataset).toMatchObject({ classColumn: 3, columnNames: ['a', 'b', 'c'], notes: [] })
  })

  it.each(['@outputs b\n', '@inputs a, c\n'])('finds a class that is not last by %j', (roles) => {
    expect(read(keel(roles))).toMatchObject({ classColumn: 2, classes: ['y', 'x'] })
  })

  it('notes an input that is misspelled, and keeps its attribute', () => {
    const dataset = read(keel('@inputs a, z\n@outputs c\n'))
    expect(rowsOf(dataset)).toEqual(rows)
    expect(notesOf(dataset)).toMatch(/not declared: "z"/)
  })

  it('asks for --class when the outputs do not settle it', () => {
    expectRefusal(keel('@outputs b, c\n'), /several outputs.*--class/)
    expectRefusal(keel('@outputs z\n'), /no declared attribute.*--class/)
    expect(doubtsOf(read(keel('@outputs b, c\n'), { class: 'c' }))).toEqual(['ignore'])
    expect(notesOf(read(keel('@outputs b\n'), { class: 'c' }))).toMatch(/"b" as output/)
  })

  it('reads tight, quoted, spaced and wrapped declarations among comments', () => {
    const dataset = read(
      [
        '% about',
        '@RELATION r',
        '@attribute v(g) REAL[0,1] % why',
        '@attribute real estate integer',
        `@attribute 'it\\'s' {'a, b', "c}", it's}%list`,
        '@attribute when date "yyyy"',
        '@attribute class{p,',
        '  n}',
        '@DATA',
        "1,2,'a, b',2020,p % first",
        '% between',
        '3,4,"c}",2021,n',
        "5,6,it's,2021,n",
      ].join('\r'),
    )
    expect(dataset.columnNames).toEqual(['v(g)', 'real estate', "it's", 'when', 'class'])
    expect(rowsOf(dataset)).toEqual([
      [1, 2, 'a, b', 18262, 'p'],
      [3, 4, 'c}', 18628, 'n'],
      [5, 6, "it's", 18628, 'n'],
    ])
  })

  it('skips a meaningless header line with a note', () => {
    expect(notesOf(read(keel('@colour red\n')))).toMatch(/line 5/)
  })

  it.each([
    [attributes, /no @data line/],
    ['@relation r\n@data\n1,2', /line 2: no attribute/],
    ['@relation r\n@attribute a\n@data', /line 2: .*"a" has no type/],
    ['@relation r\n@attribute a relational\n@data', /line 2: .*"relational"/],
    ['@relation r\n@attribute a {x, y\n@data', /line 2: .*closing brace/],
    ["@relation r\n@attribute 'a real\n@data", /line 2: .*never closed/],
  ])('refuses the header %j', (text, message) => expectRefusal(text, message))
})

describe('KEEL and ARFF rows', () => {
  it.each(['1\tx\tp\n2.5\ty\tn', '1  x p\n2.5 y n', "\n1,'x',p,\n\n 2.5 , y , n "])(
    'reads %j',
    (body) => expect(rowsOf(read(keel('', body)))).toEqual(rows),
  )

  it('fills a sparse row with zeros and first values, even among dense rows', () => {
    const body = "1,x,p\n{}\n{}\n{}\n{ 2 n , 0 2.5 } % any order\n{0 ?,1 'x'}, {1}\n3,y,n,{1.0}"
    expect(rowsOf(read(keel('', body)))).toEqual([
      [1, 'x', 'p'],
      ...Array(3).fill([0, 'y', 'p']),
      [2.5, 'y', 'n'],
      [null, 'x', 'p'],
      [3, 'y', 'n'],
    ])
  })

  it('refuses sparse rows that would be too many cells', () => {
    const header = Array.from({ length: 50_000 }, (_, at) => `@attribute a${at} real\n`).join('')
    expectRefusal(`${header}@data\n${'{}\n'.repeat(21_000)}`, /limit of .* cells/)
  })

  it('tells ARFF from KEEL', () => {
    expect(read(keel('')).reading.format).toBe('keel')
    expect(read(keel('').replace(' [0, 9]', '')).reading.format).toBe('arff')
  })

  it('keeps declared categories in order, and drops only classes that have no rows', () => {
    const dataset = read(keel('', '1,x,n\n<null>,?,n'))
    expect(dataset.features[1]).toMatchObject({ categories: ['y', 'x'] })
    expect(dataset.classes).toEqual(['n'])
    expect(rowsOf(dataset)[1]).toEqual([null, null, 'n'])
    expect(notesOf(dataset)).toMatch(/no rows: "p"/)
  })

  it('takes a declared NA as a value, and a numeric class as labels', () => {
    const text = '@attribute a {NA, EU, ?}\n@attribute c real\n@data\nNA,1.0\n?,2.0'
    expect(rowsOf(read(text))).toEqual([
      ['NA', '1.0'],
      [null, '2.0'],
    ])
  })

  it.each([
    ['1,x,p\n2,xx,n', /data.txt, line 7: "xx" .* "b".* nearest is "x"/],
    ['1,x,p\n\n2,y', /line 8: .*2 cells.*3 columns/],
    ["1,'x,p", /line 6: a quote/],
    ['{0 1, 2 p', /line 6: the sparse row .*cut short/],
    ['{0 1, 2 p} 3', /line 6: the sparse row cannot be read at " 3"/],
    ['{0 1, 3 p}', /line 6: .*attribute 3.*from 0 to 2/],
    ['{0 1, 0 2}', /line 6: .*two values for attribute 0/],
    ['{1 z}', /line 6: "z" is not among/],
    ['1,x,p, {5}', /line 6: .*weight \{5\}/],
    ['{0 1},{0.5} % half', /line 6: .*weight \{0.5\}/],
    ['', /no rows/],
  ])('refuses the rows %j', (body, message) => expectRefusal(keel('', body), message))
})
