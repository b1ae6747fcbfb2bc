import { describe, expect, it } from 'vitest'
import type { ReadOptions } from '#core/data/options'
import { cellOf } from '#core/data/summary'
import { excelTable } from '#core/read/excel/excel-table'
import { readWorkbook } from '#core/read/excel/workbook'
import { tableOfText } from '#core/read/read-dataset'
import { readNewRows } from '#core/analysis/model/new-rows/read-new-rows'
import { workbookOf } from '../../../../support/file-writers'
import { times } from '../../../../support/made-up-data'
import { fileOf, trained } from './trained'
import { worded } from '../../read/reading'

function readerFor(training: string, trainingOptions: ReadOptions = {}) {
  const { card } = trained(training, trainingOptions)
  return async (text: string, options: ReadOptions = {}) => {
    const open = async (own: ReadOptions) => tableOfText(fileOf(text), own)
    const { features, notes } = await readNewRows(open, card, options)
    const rows = times(features[0].values.length, (row) => features.map((c) => cellOf(c, row)))
    return { rows, features, notes: worded(notes).join('\n') }
  }
}

const CLAIMS = 'size,code,class\n1.5,01,ok\n2.5,1,ok\n3.5,1.0,fraud\n4.5,x,ok\n5.5,y,ok\n'
const read = readerFor(CLAIMS)

describe('amounts', () => {
  const training = 'cost,class\n$0,ok\n"$1,200",fraud\n$35,ok\n'
  const rows = 'cost\n"$1,200"\n$7\nlost\n'

  it('are numbers to a model that has them so, with or without a header', async () => {
    const own = readerFor(training)
    expect((await own(rows)).rows).toEqual([[1200], [7], [null]])
    expect((await own('$5,ok\n$7,ok\n$9,ok\n')).rows).toEqual([[5], [7], [9]])
  })

  it('stay text for a model that has them as categories', async () => {
    const own = readerFor(training, { nominal: ['cost'] })
    expect((await own(rows)).rows).toEqual([['$1,200'], [null], [null]])
  })

  it('are scored despite a doubt, with the option for the other reading', async () => {
    const { notes } = await readerFor(training)('cost;x\n$1.200;1\n$7;2\n')
    expect(notes).toMatch(/ambiguous.*use --decimal comma/s)
  })
})

describe('by name', () => {
  it('takes any order, extra columns, and rows with no class', async () => {
    const { rows, notes } = await read('class,id,code,size\n,7,y,9\nnew,8,x,8\n?,9,x,8\n')
    expect(rows).toEqual([
      [9, 'y'],
      [8, 'x'],
      [8, 'x'],
    ])
    expect(notes).toBe('Left out 1 column that the model does not know: "id".')
  })

  it("matches categories exactly first, under the training file's codes", async () => {
    const { features, notes } = await readerFor(CLAIMS, { spellings: 'apart' })(
      'size,code\n1,1.0\n1,1\n1,01\n',
    )
    expect([...features[1].values]).toEqual([2, 1, 0])
    expect(notes).toBe('')
  })

  it('treats an unseen category as missing, and another spelling as the category', async () => {
    const { rows, notes } = await read('size,code\n1,X\n2,z\n3,?\n')
    expect(rows).toEqual([
      [1, 'x'],
      [2, null],
      [3, null],
    ])
    expect(notes).toContain(
      '1 cell with a category unseen in training, treated as missing: "z" on line 3',
    )
    expect(notes).toContain('"X" as "x"')
  })

  it("tells a declared '?' from a gap", async () => {
    const arff = "@attribute a {'?',lo}\n@attribute y {n,p}\n@data\n'?',p\n?,n\nlo,n\n"
    expect((await readerFor(arff)(arff)).rows).toEqual([['?'], [null], ['lo']])
    expect((await readerFor(arff)('a\n?\nLO\n')).rows).toEqual([[null], ['lo']])
  })

  it('joins a header of two rows, and leaves out totals', async () => {
    const own = readerFor('pulse,pulse,y\nmin,max,\n1,9,p\n2,10,p\n9,1,n\n8,2,n\n')
    const { rows } = await own('who,pulse,\n,max,min\nAl,9,1\nBo,2,5\nTotal,11,6\n')
    expect(rows).toEqual([
      [1, 9],
      [5, 2],
    ])
  })

  it('keeps a numeric column numeric when it is empty or holds text', async () => {
    const empty = await read('size,code\n,x\n,y\n')
    expect(empty.features[0]).toMatchObject({ kind: 'numeric', values: Float64Array.of(NaN, NaN) })
    expect(empty.notes).toContain('"size" has no values')
    const { rows, notes } = await read('size,code\nlost,x\n20,x\ngone,y\n3,y\n')
    expect(rows.map(([size]) => size)).toEqual([null, 20, null, 3])
    expect(notes).toContain('"lost", "gone" on lines 2, 4')
  })

  it('counts a line of empty cells as a row, but not an empty line', async () => {
    const { rows, notes } = await read('size,code\n,\n\n1,x\n,\n')
    expect(rows).toEqual([
      [null, null],
      [1, 'x'],
      [null, null],
    ])
    expect(notes).toContain('2 rows in which every input is missing: lines 2, 5')
  })

  it('overlooks case only where no two names differ in it alone', async () => {
    const { rows, notes } = await read('CODE,Size\nx,4\n')
    expect(rows).toEqual([[4, 'x']])
    expect(notes).toBe('Matched regardless of case: "CODE", "Size".')
    expect((await read('Size,size,code\n1,2,x\n')).rows).toEqual([[2, 'x']])
    const twins = readerFor('v,V,class\n1,2,a\n3,4,b\n5,6,b\n')
    await expect(twins('V,w\n1,2\n')).rejects.toThrow('needs the column "v"')
  })

  it('finds a header that the cells alone would not show', async () => {
    const years = readerFor('1990,2000,class\n5,7,a\n6,3,b\n8,1,b\n')
    expect((await years('2000,1990\n1,2\n')).rows).toEqual([[2, 1]])
  })

  it('reads a single column whose cells have spaces', async () => {
    const towns = readerFor('home town,class\nNew York,a\nSan Jose,b\nSan Jose,b\n')
    expect((await towns('home town\nSan Jose\nNew York\n')).rows).toEqual([
      ['San Jose'],
      ['New York'],
    ])
  })

  it.each([
    [
      'sise,code\n1,x\n',
      'needs the column "size", which the file lacks. The nearest to "size" is "sise"',
    ],
    ['code,class\nx,ok\n', 'needs the column "size"'],
    ['a,b\n1,x\n2,y\n', 'needs the columns "size", "code"'],
    ['size,code,size\n1,x,2\n', 'several columns are called "size"'],
    ['size,code\n', 'a header but no rows'],
  ])('refuses %j', (text, message) => expect(read(text)).rejects.toThrow(message))
})

describe('as in training', () => {
  it('reads the same words and numbers as missing', async () => {
    const own = readerFor(CLAIMS, { missing: ['-999', 'none'] })
    const { rows, notes } = await own('size,code\n-999.0,x\n1,none\n-1,y\n', { missing: ['-1'] })
    expect(rows).toEqual([
      [null, 'x'],
      [1, null],
      [null, 'y'],
    ])
    expect(notes).toBe('')
  })

  it('keeps NA where it was a category', async () => {
    const own = readerFor('land,class\nNA,a\nEU,b\nEU,b\n', { nominal: ['land'] })
    expect((await own('id,land\n1,NA\n')).rows).toEqual([['NA']])
  })

  it('settles an ambiguous decimal mark, unless the file shows another', async () => {
    const own = readerFor('a;b;class\n1,5;1.000;x\n2,5;2.000;y\n3,5;900;y\n')
    expect((await own('a;b\n1,234;1.234\n')).rows).toEqual([[1.234, 1234]])
    expect((await own('a;b\n1.5;1.234\n')).rows).toEqual([[1.5, 1.234]])
    expect((await own('a,b\n2,1.234\n')).rows).toEqual([[2, 1.234]])
  })

  it("ignores the order of an ARFF header's values, and knows which had no rows", async () => {
    const arff = (values: string, rows: string) =>
      `@relation r\n@attribute hue {${values}}\n@attribute class {a,b}\n@data\n${rows}`
    const own = readerFor(arff('red,green,blue', 'red,a\nblue,b\nblue,b\n'))
    const { features, notes } = await own(arff('blue,green,red', 'blue,?\nred,?\ngreen,?\n'))
    expect([...features[0].values]).toEqual([2, 0, -1])
    expect(notes).toContain('unseen in training, treated as missing: "green"')
  })

  it('fills in the zeros that a LIBSVM file leaves out', async () => {
    const own = readerFor('1 1:2 3:4\n-1 2:1\n-1 1:1\n')
    expect((await own('0 2:7\n')).rows).toEqual([[0, 7, 0]])
  })
})

describe('by position', () => {
  const classFirst = readerFor('a,1,2\nb,3,9\nb,5,4\na,2,7\n', { class: 1 })

  it('takes a file with or without its class, and says so', async () => {
    for (const text of ['7,x\n', '7,x,ok\n']) {
      const { rows, notes } = await read(text)
      expect(rows).toEqual([[7, 'x']])
      expect(notes).toContain('taken by position: 1 is "size", 2 is "code"')
    }
    for (const text of ['8,6\n', 'b,8,6\n', 'p,q\n8,6\n', 'column 3,column 2\n6,8\n']) {
      expect((await classFirst(text)).rows).toEqual([[8, 6]])
    }
  })

  it('keeps empty cells at the edges, and a first row that is all but empty', async () => {
    const own = readerFor('hue,a,b,class\nred,1,2,0\nblue,3,4,1\nblue,5,6,1\n')
    expect((await own(',7,8,1\n')).rows).toEqual([[null, 7, 8]])
    expect((await own('red,7,\n')).rows).toEqual([['red', 7, null]])
    for (const first of [',,', 'red,,']) {
      const { rows } = await own(`${first}\nblue,7,8\nblue,2,3\n`)
      expect(rows.map(([, a]) => a)).toEqual([null, 7, 2])
    }
    expect((await own('Claims of May,,\nblue,7,8\nblue,2,3\n')).rows).toHaveLength(2)
  })

  it('refuses a sheet whose empty edge may be a column of its own', async () => {
    async function firstRow(training: string, rows: (number | null)[][]) {
      const file = { name: 'new.xlsx', bytes: workbookOf({ Sheet: rows }) }
      const open = async (own: ReadOptions) => excelTable(file.name, await readWorkbook(file), own)
      const { features } = await readNewRows(open, trained(training, { class: 'class' }).card, {
        header: false,
      })
      return features.map((column) => cellOf(column, 0))
    }
    const classLast = 'a,b,c,class\n1,2,3,0\n4,5,6,1\n7,8,9,1\n'
    const lastInputs = 'a,class,b\n1,0,2\n4,1,5\n7,1,8\n'
    const edge = "an empty column at the sheet's edge"
    await expect(firstRow(classLast, [[null, 7, 8, 1]])).rejects.toThrow(edge)
    await expect(firstRow(lastInputs, [[7, 1, null]])).rejects.toThrow(edge)
    // 9 is no label, so these have one reading.
    expect(await firstRow(classLast, [[null, 7, 8, 9]])).toEqual([7, 8, 9])
    expect(await firstRow(lastInputs, [[7, 9]])).toEqual([7, 9])
    expect(await firstRow(classLast, [[7, 8, 1]])).toEqual([7, 8, 1])
  })

  it('does not take a first row of categories for a header', async () => {
    const own = readerFor('hue,form,class\nred,round,a\nblue,flat,b\nblue,flat,b\n')
    expect((await own('red,round\nblue,flat\n')).rows).toHaveLength(2)
  })

  it('refuses a width that leaves two readings, until told what to leave out', async () => {
    const own = readerFor('id,a,b,class\n1,5,6,0\n2,7,8,1\n3,1,2,0\n', { ignore: ['id'] })
    await expect(own('9,4,3\n')).rejects.toThrow('3 columns cannot be matched by position')
    expect((await own('9,4,3\n', { ignore: ['1'] })).rows).toEqual([[4, 3]])
    expect((await own('9,4,3\n', { class: '3' })).rows).toEqual([[9, 4]])
  })

  it('refuses cells that belie the layout', async () => {
    await expect(classFirst('1,8,6\n2,5,5\n')).rejects.toThrow('expects the class labels')
    await expect(read('x,7\ny,8\nx,9\n')).rejects.toThrow('expects the numbers of "size"')
  })

  it('asks whether 0,1,2 is a header', async () => {
    const own = readerFor('5,6,7,a\n1,9,3,b\n4,2,8,b\n6,1,1,a\n')
    await expect(own('0,1,2\n4,4,4\n')).rejects.toThrow('Give --header or --no-header')
    expect((await own('0,1,2\n4,4,4\n', { header: true })).rows).toEqual([[4, 4, 4]])
  })
})
