import { describe, expect, it } from 'vitest'
import { doubtsOf, expectRefusal, notesOf, read, rowsOf } from './reading'

const table = (cells: string[], separator = ',') =>
  ['x', ...cells].map((cell, at) => `${cell}${separator}${at ? 'ab'[at % 2] : 'c'}`).join('\n')
const firstColumn = (text: string, options = {}) => rowsOf(read(text, options)).map(([x]) => x)
const numbers = (count: number) => Array.from({ length: count }, (_, at) => `${at}.50`)

describe('cells', () => {
  it('knows the words for missing, of which None and unknown are not two', () => {
    const missing = ['?', 'NA', 'NaN', '<null>', '']
    const nulls = missing.map(() => null)
    expect(firstColumn(table(['1', ...missing]))).toEqual([1, ...nulls])
    const words = ['None', 'unknown', 'None']
    expect(firstColumn(table([...words, ...missing]))).toEqual([...words, ...nulls])
  })

  it('takes further words and numbers for missing', () => {
    const text = table(['1', '-999.0', '-', '-', '2', '3'])
    expect(firstColumn(text, { missing: ['-999', '-'] })).toEqual([1, null, null, null, 2, 3])
  })

  it.each([
    [['+1', '.5', '5.', '1e-3', '007', '0E0'], ',', [1, 0.5, 5, 0.001, 7, 0]],
    [['"1,234.5"', '"2,000"', '3'], ',', [1234.5, 2000, 3]],
    [['1.234,5', '2.000', '3,25'], ';', [1234.5, 2000, 3.25]],
    [['1\u00a0234', '−2', '(3)', '4-', '５'], ';', [1234, -2, -3, -4, 5]],
    [['0x1F', '0b1', '1.2.3', '-'], ',', ['0x1F', '0b1', '1.2.3', '-']],
  ])('reads %j', (cells, separator, values) => {
    expect(firstColumn(table(cells, separator))).toEqual(values)
  })

  it.each(['Infinity', '-inf', '1e999'])('refuses %s among numbers', (cell) => {
    expectRefusal(table(['1', '2', cell]), /line 4: .* "x" is infinite.*--missing/)
    expect(firstColumn(table(['1', '2', cell]), { missing: [cell] })).toEqual([1, 2, null])
  })

  it('reads an accent alike, be it part of its letter or a character of its own', () => {
    expect(read(table(['café', 'cafe\u0301', 'thé'])).features[0]).toMatchObject({
      categories: ['café', 'thé'],
    })
  })

  it('reads a no-break space as a space', () => {
    expect(read('x,c\n1,low risk\n2,low\u00a0risk').classes).toEqual(['low risk'])
  })

  it('merges categories that differ only in case', () => {
    expect(notesOf(read(table(['north', 'North', 'south'])))).toMatch(/"x".*"north" as "North"/)
  })
})

describe('the decimal mark', () => {
  const whole = Array.from({ length: 300 }, (_, at) => String(at))

  it('is never settled in silence where it may group thousands', () => {
    expectRefusal(table(['12', '1,234'], ';'), /line 3: "1,234" .* ambiguous.*--decimal/)
    const doubtful = read(table(['12', '1.234'], ';'))
    expect(doubtful.features[0].values[1]).toBe(1.234)
    expect(doubtsOf(doubtful)).toEqual(['decimal'])
    expect(doubtsOf(read(table([...whole, '1.234'], ';')))).toEqual(['decimal'])
    expect(doubtsOf(read(table([...whole, '1.234', '0.5'], ';')))).toEqual([])
    expect(doubtsOf(read(table(['12', '1.234'])))).toEqual([])
  })

  it.each([
    ['1,234', 'point', 1234],
    ['1,234', 'comma', 1.234],
    ['1.234', 'point', 1.234],
    ['1.234', 'comma', 1234],
  ] as const)('reads %s with --decimal %s', (cell, decimal, value) => {
    const dataset = read(table(['12', cell], ';'), { decimal })
    expect(dataset.features[0].values[1]).toBe(value)
    expect(dataset.reading).toMatchObject({ decimal, doubts: [] })
  })

  it('may be shown by a late cell, in the column or in another', () => {
    const late = table([...whole, '1.250', '2,500', '0,5'], ';')
    expect(firstColumn(late).slice(-3)).toEqual([1250, 2.5, 0.5])
    const beside = `x;z;c\n${'1;2;a\n'.repeat(300)}1.250;3;b\n4;0,5;b`
    expect(rowsOf(read(beside)).slice(-2)).toEqual([
      [1250, 3, 'b'],
      [4, 0.5, 'b'],
    ])
    expect(read(beside).reading).toMatchObject({ decimal: 'comma', doubts: [] })
  })

  it('must be the same throughout a column', () => {
    expectRefusal(table(['1,5', '2,5', '3.5'], ';'), /line 4: "3.5" .* decimal comma/)
    expectRefusal(table(['1,5', '2'], ';'), /line 2: .* decimal point/, { decimal: 'point' })
  })
})

describe('--nominal and --numeric', () => {
  it('reads codes as categories, and words as missing', () => {
    expect(firstColumn(table(['01', '2', 'NA']), { nominal: ['x'] })).toEqual(['01', '2', null])
    expect(firstColumn(table(['1', 'p', 'q', '2']), { numeric: [1] })).toEqual([1, null, null, 2])
    expectRefusal(table(['1']), /both --nominal and --numeric/, { nominal: [1], numeric: ['x'] })
  })

  it('overrides what a header declares', () => {
    const text =
      '@relation r\n@attribute a real\n@attribute b {1,2}\n@attribute c {p,n}\n@data\n5,2,p'
    expect(rowsOf(read(text, { nominal: ['a'], numeric: ['b'] }))).toEqual([['5', 2, 'p']])
  })

  it('asks about measurements with words among them, but not about grades', () => {
    const measured = table([...numbers(20), 'high', 'high'])
    expect(doubtsOf(read(measured))).toEqual(['numeric'])
    expect(doubtsOf(read(measured, { numeric: ['x'] }))).toEqual([])
    expect(doubtsOf(read(table(['2', '3', '4', '5more', '5more'])))).toEqual([])
  })

  it('asks whether NA is a code among codes, and can keep it', () => {
    const text = table(['EU', 'NA', 'AS', 'EU'])
    expect(firstColumn(text)).toEqual(['EU', null, 'AS', 'EU'])
    expect(doubtsOf(read(text))).toEqual(['nominal'])
    expect(firstColumn(text, { nominal: ['x'] })).toEqual(['EU', 'NA', 'AS', 'EU'])
    for (const options of [{ nominal: ['x'] }, { missing: ['NA'] }]) {
      expect(doubtsOf(read(text, options))).toEqual([])
    }
    expect(doubtsOf(read(table(['red', 'NA', 'blue', 'red'])))).toEqual([])
  })

  it('does the same for the class', () => {
    const text = 'x,region\n1,EU\n2,NA\n3,AS'
    expect(read(text).reading).toMatchObject({
      unlabelledRows: 1,
      doubts: [{ code: 'na-may-be-code' }],
    })
    expect(read(text, { nominal: ['region'] }).classes).toEqual(['AS', 'EU', 'NA'])
  })
})

describe('words among numbers', () => {
  it('reads a single one as missing', () => {
    const text = table(['1', 'oops', '3'])
    expect(firstColumn(text)).toEqual([1, null, 3])
    expect(notesOf(read(text))).toMatch(/"x".*missing: "oops" on line 3/)
  })

  it('reads under 1% as missing, and 1% as categories that keep their spelling', () => {
    const under = read(table([...numbers(199), 'p', 'q']))
    expect(under.features[0].kind).toBe('numeric')
    expect(notesOf(under)).toMatch(/lines 201, 202/)
    const cells = [...numbers(198), 'p', 'q']
    expect(firstColumn(table(cells))).toEqual(cells)
    expect(notesOf(read(table(cells)))).toMatch(/"x" is read as nominal/)
  })

  it('judges by the whole column, not by its first cells', () => {
    const early = read(table([...Array(20).fill('p'), ...numbers(3000)]))
    expect(early.features[0].values[20 + 7]).toBe(7.5)
    const late = [...numbers(300), 'p', 'p', 'p', 'p']
    expect(firstColumn(table(late))).toEqual(late)
  })

  it('orders categories the same whatever the order of the rows', () => {
    const cells = ['b', '10', 'B', '9', 'constructor', 'b']
    for (const order of [cells, cells.toReversed()]) {
      const [column] = read(table(order)).features
      expect(column).toMatchObject({ categories: ['9', '10', 'B', 'b', 'constructor'] })
    }
  })
})

describe('the class', () => {
  it('merges labels that look alike, with a note', () => {
    const dataset = read('x,c\n1,1\n2,1.0\n3,+1\n4, "Yes"\n5,yes ')
    expect(dataset.classes).toEqual(['1', 'Yes'])
    expect(notesOf(dataset)).toMatch(/"\+1", "1.0" as "1"; "yes" as "Yes"/)
  })

  it('keeps a class whose label is a number given to --missing', () => {
    const dataset = read('x,c\n-1,1\n2,-1\n3,-1', { missing: ['-1'] })
    expect(rowsOf(dataset)).toEqual([
      [null, '1'],
      [2, '-1'],
      [3, '-1'],
    ])
    expect(notesOf(dataset)).toMatch(/"-1" are kept/)
  })

  it('names a label that a word given to --missing removes', () => {
    const dataset = read('x,c\n1,a\n2,unknown\n3,b', { missing: ['unknown'] })
    expect(dataset.classes).toEqual(['a', 'b'])
    expect(notesOf(dataset)).toMatch(/remove the rows labelled "unknown"/)
  })

  it('leaves out rows that have none, with their cells', () => {
    const dataset = read('x,t,c\n1,u,a\nword,v,?\nword,v,\n4,w,b')
    expect(rowsOf(dataset)).toEqual([
      [1, 'u', 'a'],
      [4, 'w', 'b'],
    ])
    expect(notesOf(dataset)).toContain('Left out 2 rows with no class: lines 3, 4.')
  })
})

describe('--class and --ignore', () => {
  const text = 'id,kind,1,size\n7,a,p,5\n8,b,p,6'

  it.each([
    ['kind', 2],
    ['2', 2],
    ['1', 3],
    [1, 1],
  ])('finds %j', (reference, position) => {
    expect(read(text, { class: reference }).classColumn).toBe(position)
  })

  it('leaves ignored columns out of the inputs only', () => {
    const dataset = read(text, { ignore: ['id', 4] })
    expect(dataset.features.map(({ name }) => name)).toEqual(['kind'])
    expect(dataset.columnNames).toHaveLength(4)
    expect(notesOf(dataset)).toMatch(/the class is "1"/)
  })

  it.each([
    [{ class: 'kinds' }, /"kinds".*nearest is "kind"/],
    [{ ignore: ['9'] }, /--ignore .* 4 columns/],
    [{ class: '0' }, /from 1 to 4/],
    [{ class: 'id', ignore: ['id'] }, /"id" is ignored/],
    [{ ignore: [1, 2, 3] }, /no input/],
  ])('refuses %j', (options, message) => expectRefusal(text, message, options))
})
