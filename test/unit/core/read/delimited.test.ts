import { describe, expect, it } from 'vitest'
import { wordDoubt } from '#core/report/wording/doubts'
import { buildDataset } from '#core/read/build-dataset'
import { gridTable } from '#core/read/delimited/grid-table'
import { readTextTable } from '#core/read/text-table'
import { doubtsOf, expectRefusal, fileOf, notesOf, read, rowsOf } from './reading'

const plain = 'size,kind,class\n1.5,a,yes\n-2,b,no\n30,a,no\n'
const rows = [
  [1.5, 'a', 'yes'],
  [-2, 'b', 'no'],
  [30, 'a', 'no'],
]

describe('forms of one table', () => {
  it.each([
    ['bare CR', plain.replaceAll('\n', '\r').trim()],
    ['mixed line ends', plain.replace('\n', '\r\n').replace('yes\n', 'yes\r')],
    ['a byte-order mark', `\ufeff${plain}`],
    ['Ctrl-Z', `${plain}\x1a`],
    ['tabs', plain.replaceAll(',', '\t')],
    ['aligning tabs', plain.replaceAll(',', '\t').replace('-2', '-2\t')],
    ['bars', plain.replaceAll(',', '|')],
    ['runs of spaces', plain.replaceAll(',', '   ').replaceAll('\n', ' \n ')],
    ['a tab after each comma', plain.replaceAll(',', ',\t')],
    ['padded quotes', plain.replace(/[^,\n]+/g, ' "$&" ')],
    ['single quotes', plain.replace(/[^,\n]+/g, "'$&'")],
    ['single quotes in double ones', plain.replace(/yes|no/g, `"'$&'"`)],
    ['blank rows', plain.replaceAll('\n', '\n\n,,\n  \n')],
    ['trailing separators', plain.replaceAll('\n', ',\n')],
    ['trailing separators on rows only', plain.replace(/(yes|no)\n/g, '$1,\n')],
    ['a title', `Survey of 2020\nExported by me\n\n${plain}`],
    ['export details', `Survey\nExported,3 May\nRows,3\n${plain}`],
    ['a title that is a number', `2020\n${plain}`],
    ['group names', `Measured,,Outcome\n${plain}`],
    ['a row of units', plain.replace('\n', '\n(cm),,\n')],
    ['a separator named for Excel', `sep=;\n${plain.replaceAll(',', ';')}`],
    ['a code fence', `\`\`\`csv\n${plain}\`\`\`\n`],
    ['an empty first column', plain.replace(/^(?=.)/gm, ',')],
    ['a padded title', `Survey,,\n,,\n${plain}`],
    ['comments', `# made, by, me, today\n${plain}# end\n`],
    ['a repeated header', plain.replace('30', 'size,kind,class\n30')],
    ['decimal commas', plain.replaceAll(',', ';').replace('.', ',')],
    ['decimal commas between spaces', plain.replaceAll(',', ' ').replace('.', ',')],
  ])('reads it with %s', (_, text) => {
    const dataset = read(text)
    expect(dataset.columnNames).toEqual(['size', 'kind', 'class'])
    expect(rowsOf(dataset)).toEqual(rows)
    expect(doubtsOf(dataset)).toEqual([])
  })

  it.each(['1,5;2,5;a\n3,5;4,5;b', '1,5 2,5 a\n3,5 4,5 b'])(
    'does not split %j at its decimal commas',
    (text) => {
      expect(rowsOf(read(text))[1]).toEqual([3.5, 4.5, 'b'])
    },
  )

  it('keeps separators, quotes, apostrophes and line breaks that belong to a cell', () => {
    const text = `n,t,c\n1, "a, ""b""",x\n2,"c\r\nd",y\n3,'tis 5" long,x\n4,'e,f',y`
    expect(rowsOf(read(text)).map((row) => row[1])).toEqual([
      'a, "b"',
      'c\nd',
      `'tis 5" long`,
      'e,f',
    ])
  })
})

describe('the line of each row', () => {
  it.each(['\n', '\r\n', '\r'])('counts quoted breaks, blank lines and comments with %j', (end) => {
    const text = 'n,t,c\n1,"a\n\nb",x\n\n# remark\n2,"c\nd","y\nz"\n3,e,x'
    expect([...read(text.replaceAll('\n', end)).lines!]).toEqual([2, 7, 10])
  })

  it('ends a record at its closing quote, whatever quotes follow', () => {
    expect(rowsOf(read('t,size,c\n"a\nb",5" disk,x\n"c\nd",3" disk,y', { header: true }))).toEqual([
      ['a\nb', '5" disk', 'x'],
      ['c\nd', '3" disk', 'y'],
    ])
  })
})

describe('the header', () => {
  it.each([
    ['numbers', '1,2,a\n3,4,b\n5,6,b', 3],
    ['a stray word in the first row', 'oops,2,3,0\n3,4,5,1\n5,6,7,0', 3],
    ['text that recurs', 'low,red,no\nlow,blue,yes\nhigh,red,no', 3],
    ['a missing cell first', '?,1,a\n2,3,a', 2],
  ])('is absent over %s', (_, text, count) => {
    const dataset = read(text)
    expect(dataset.labels).toHaveLength(count)
    expect(dataset.columnNames[0]).toBe('column 1')
  })

  it.each([
    ['price,colour,buy\nlow,red,no\nlow,red,no', ['price', 'colour', 'buy'], []],
    ['2019,2020,class\n5,6,a\n7,8,b', ['2019', '2020', 'class'], []],
    [`0,1,2\n${'0.5,0.7,0\n0.1,0.2,1\n'.repeat(10)}`, ['0', '1', '2'], ['header']],
    ['x,class\n"r1",5,a\n"r2",6,b', ['column 1', 'x', 'class'], []],
  ])('is found in %j', (text, names, doubts) => {
    const dataset = read(text)
    expect(dataset.columnNames).toEqual(names)
    expect(doubtsOf(dataset)).toEqual(doubts)
  })

  it('is settled by --header, or by naming the class', () => {
    const text = 'text,spam\nhello,ham\nbuy,spam'
    expect(wordDoubt(read(text).reading.doubts[0])).toMatch(
      /Line 1 is read as data.*--no-header.*--header/s,
    )
    for (const header of [true, false]) {
      const { labels, reading } = read(text, { header })
      expect([labels.length, reading.header, reading.doubts]).toEqual([header ? 2 : 3, header, []])
    }
    expect(read(text, { class: 'spam' }).labels).toHaveLength(2)
  })

  it('is not repeated by a row that has the same numbers', () => {
    expect(
      read('1,5;0,5\n1,5;0,5\n2;1', { header: true, separator: 'semicolon' }).labels,
    ).toHaveLength(2)
  })

  it('gives distinct names', () => {
    const { columnNames } = read(',a,a,__proto__\n1,2,3,x\n4,5,6,y')
    expect(columnNames).toEqual(['column 1', 'a', 'a (2)', '__proto__'])
  })
})

describe('--separator and --skip', () => {
  it('asks when two separators fit', () => {
    const text = 'a;b,c\n1;u,x\n2;v,x\n3;v,x'
    expect(doubtsOf(read(text))).toContain('separator')
    const dataset = read(text, { separator: 'comma', header: true })
    expect(dataset.columnNames).toEqual(['a;b', 'c'])
    expect(dataset.reading).toMatchObject({ separator: 'comma', doubts: [] })
  })

  it('does not take a column of colours for comments', () => {
    expect(read('#ff0000;1;a\n#00ff00;2;b').reading.separator).toBe('semicolon')
  })

  it('skips exactly the lines that it is told to', () => {
    const text = `"open;quote\n7,8,9\n\n${plain}`
    const dataset = read(text, { skip: 2 })
    expect(rowsOf(dataset)).toEqual(rows)
    expect(dataset.reading.skip).toBe(3)
    expectRefusal(plain, /--skip passes over 9 lines/, { skip: 9 })
    expectRefusal(`Title\n${plain}`, /line 1: /, { skip: 0, header: false })
  })
})

describe('a sheet', () => {
  const readGrid = (grid: Parameters<typeof gridTable>[1], options = {}) =>
    buildDataset(gridTable('book', grid, { format: 'excel', doubts: [] }, options), options)

  it('has its table found below a title and beside a margin', () => {
    const body = rows.map((row) => [undefined, ...row])
    const dataset = readGrid([['Survey'], undefined, ['', 'size', 'kind', 'class'], ...body])
    expect(rowsOf(dataset)).toEqual(rows)
    expect(dataset.reading).toMatchObject({ header: true, skip: 2 })
  })

  it('keeps stored numbers whatever mark its text has', () => {
    const dataset = readGrid([
      ['x', 'c'],
      [1.234, 'a'],
      ['2,5', 'b'],
    ])
    expect([...dataset.features[0].values]).toEqual([1.234, 2.5])
  })
})

describe('damaged text', () => {
  it.each([
    [`${plain}4,b`, /data.txt, line 5: .*2 cells.*3 columns/],
    [`${plain}\r\n\r4,b,no,extra`, /line 7: .*4 cells/],
    ['1,2\n3,4,a\n5,6,b\n7,8,a', /line 1: .*2 cells/],
    ['n,t,c\n1,"a\nb",x\n2,c', /line 4: /],
    [`${plain}4,"b,no\n5,a,no\n`, /line 5: a quote/],
    [`${plain}4,"b,no\n5,"a",no\n`, /line 5: a quote/],
    ['a\nb\nc', /only one column/],
    ['a,b\n', /no rows/],
    [',,\n,,', /every cell is empty/],
    [' \n', /empty/],
  ])('refuses %j', (text, message) => expectRefusal(text, message))

  it('points out a last label that looks cut short', () => {
    expect(notesOf(read(`${plain}4,a,ye`))).toMatch(/"ye".*cut short/)
  })
})

describe('readTextTable', () => {
  it('takes the first row as the header and leaves cells as text', () => {
    expect(readTextTable(fileOf('\ufeff1;2\r\n\r\n "a;b" ; 0.50\r\nNA;\r\n'))).toEqual({
      header: ['1', '2'],
      rows: [
        { line: 3, cells: ['a;b', '0.50'] },
        { line: 4, cells: ['NA', ''] },
      ],
    })
  })

  it('refuses a ragged row', () => {
    expect(() => readTextTable(fileOf('actual,score\na,1\nb'))).toThrow(/line 3/)
  })
})
