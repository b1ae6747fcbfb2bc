import { CFB, utils, type BookType } from '@e965/xlsx'
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { workbookOf, zipOf, type Rows } from '../../../support/file-writers'
import { notesOf, rowsOf } from './reading'
import { expectRejection, open } from './sources'

const header = ['x', 'y', 'class']
const body: Rows = [
  [1, 0.1, 'p'],
  [2, 0.2, 'n'],
  [3, 0.3, 'n'],
]
const table = [header, ...body]
const merged = (rows: Rows, ...ranges: string[]) => ({
  ...utils.aoa_to_sheet(rows),
  '!merges': ranges.map(utils.decode_range),
})

describe.each<BookType>(['xlsx', 'xls'])('an .%s workbook', (type) => {
  const openSheet = (sheet: Parameters<typeof workbookOf>[0][string]) =>
    open(workbookOf({ Data: sheet }, type))

  it('has its table found below a title, inside margins and beside a remark', async () => {
    const inset = table.map((row) => [null, null, ...row])
    inset[1].push(null, 'checked')
    const dataset = await openSheet([['Survey'], [], ...inset.toSpliced(2, 0, [])])
    expect(dataset.columnNames).toEqual(header)
    expect(rowsOf(dataset)).toEqual(body)
    expect(notesOf(dataset)).toMatch(/right of the table/)
  })

  it('gives stored values, whatever the cells show', async () => {
    const sheet = utils.aoa_to_sheet([['third', 'share', 'sum', 'day', 'time', 'bad', 'ok']])
    const row = (ok: boolean) => [
      { t: 'n', v: 1 / 3, z: '0.0' },
      { t: 'n', v: 0.125, z: '0%' },
      { t: 'n', v: 1234.5, f: 'A2+B2', z: '#,##0 "days"' },
      { t: 'n', v: 43832, z: 'd/m/yy' },
      { t: 'n', v: 43832.75, z: 'm/d/yy h:mm' },
      ok ? { t: 'e', v: 0x07 } : { t: 'n', v: 5 },
      { t: 'b', v: ok },
    ]
    const dataset = await openSheet(
      utils.sheet_add_aoa(sheet, [row(true), row(false)], { origin: 1 }),
    )
    const common = [1 / 3, 0.125, 1234.5, 18263, 18263.75]
    expect(rowsOf(dataset)).toEqual([
      [...common, null, 'TRUE'],
      [...common, 5, 'FALSE'],
    ])
    expect(notesOf(dataset)).toMatch(/#DIV\/0!.*line 2/)
  })

  it('gives identifiers with the zeros that their format shows, and inputs as numbers', async () => {
    const rows = ['0000', '000\\-00', '"P"000'].map((z, at) => [
      null,
      { t: 'n', v: at + 1, z },
      { t: 'n', v: 7, z: '00000' },
      'pnn'[at],
    ])
    const sheet = utils.aoa_to_sheet([[null, 'id', 'zip', 'class'], ...rows])
    const dataset = await open(workbookOf({ Data: sheet }, type), { id: ['id'] })
    expect(dataset.asWritten).toMatchObject([
      { name: 'id', categories: ['0001', '000-02', 'P003'] },
    ])
    expect(dataset.features.find(({ name }) => name === 'zip')?.values[0]).toBe(7)
  })

  it('does not let text with decimal commas change stored numbers', async () => {
    const dataset = await openSheet([header, ['1,5', 0, 'p'], [1.234, 0, 'n'], ['2,25', 0, 'n']])
    expect([...dataset.features[0].values]).toEqual([1.5, 1.234, 2.25])
  })

  it('spreads merged cells, and joins merged headings to the names', async () => {
    const rows = [
      ['Survey'],
      ['Inputs', null, 'class'],
      ['x', 'y'],
      [1, null, 'p'],
      [2, 3, 'n'],
      [4, 5],
    ]
    const dataset = await openSheet(merged(rows, 'A1:C1', 'A2:B2', 'C2:C3', 'A4:B4', 'C5:C6'))
    expect(dataset.columnNames).toEqual(['Inputs x', 'Inputs y', 'class'])
    expect(rowsOf(dataset)).toEqual([
      [1, 1, 'p'],
      [2, 3, 'n'],
      [4, 5, 'n'],
    ])
  })

  it('has its sheet chosen, with a doubt if several hold a table', async () => {
    const About = [['A survey'], ['of three people'], ['by', 'us'], ['in May']]
    const plain = await open(workbookOf({ About, Empty: [], Data: table }, type))
    expect(plain.reading).toMatchObject({
      sheet: 'Data',
      sheets: ['About', 'Empty', 'Data'],
      doubts: [],
    })

    const two = workbookOf({ Small: table, Large: [...table, ...body] }, type)
    expect((await open(two)).reading).toMatchObject({
      sheet: 'Large',
      doubts: [{ answers: [{ sheet: 'Large' }, { sheet: 'Small' }] }],
    })
    for (const sheet of ['Small', 'small', 1, '1']) {
      expect((await open(two, { sheet })).reading).toMatchObject({ sheet: 'Small', doubts: [] })
    }
    await expectRejection(open(two, { sheet: 'Lage' }), /nearest is "Large"/)
    await expectRejection(openSheet([]), /empty/)
  })
})

function editedSheet(edit: (xml: string) => string) {
  const parts = unzipSync(workbookOf({ Data: table }))
  const name = 'xl/worksheets/sheet1.xml'
  return zipOf({ ...parts, [name]: edit(strFromU8(parts[name])) })
}

function compoundFile(name: string, content: number[]) {
  const file = CFB.utils.cfb_new()
  CFB.utils.cfb_add(file, name, content)
  return Uint8Array.from(CFB.write(file, { type: 'array' }))
}

describe('unusual workbooks', () => {
  it.each(['', '<v/>', '<v></v>'])('refuses a formula followed by %j', async (value) => {
    const book = editedSheet((xml) => xml.replace('<v>0.2</v>', `<f>A3/10</f>${value}`))
    await expect(open(book)).rejects.toThrow(/cell B3, were never calculated. Open .* and save it/)
  })

  it('refuses formulas that are all 0 only where the workbook asks to be calculated', async () => {
    const withResults = (results: number[], calculation: string) => {
      const parts = unzipSync(
        editedSheet((xml) =>
          xml.replace(/<v>0\.(\d)<\/v>/g, (_, at) => `<f>A2*2</f><v>${results[at - 1]}</v>`),
        ),
      )
      const book = strFromU8(parts['xl/workbook.xml']).replace('</sheets>', `$&${calculation}`)
      return open(zipOf({ ...parts, 'xl/workbook.xml': book }))
    }
    const asks = '<calcPr fullCalcOnLoad="1"/>'
    await expect(withResults([0, 0, 0], asks)).rejects.toThrow(/never calculated/)
    expect(rowsOf(await withResults([0, 4, 0], asks))[1]).toEqual([2, 4, 'n'])
    expect(rowsOf(await withResults([0, 0, 0], ''))[1]).toEqual([2, 0, 'n'])
  })

  it('does not trust the stated extent of a sheet', async () => {
    for (const extent of ['A1', 'A1:XFD1048576']) {
      const book = editedSheet((xml) => xml.replace('ref="A1:C4"', `ref="${extent}"`))
      expect(rowsOf(await open(book))).toEqual(body)
    }
  })

  it('refuses what is encrypted, cut short or another kind of document', async () => {
    await expectRejection(open(compoundFile('EncryptedPackage', [1])), /encrypted/)
    await expectRejection(open(compoundFile('Workbook', [9, 8, 0, 0, 0x2f, 0, 0, 0])), /encrypted/)
    await expectRejection(open(compoundFile('Workbook', [9, 8, 0, 0])), /cut short/)
    await expectRejection(open(editedSheet((xml) => xml.split('<row r="4"')[0])), /cut short|empty/)
    await expectRejection(open(compoundFile('WordDocument', [1])), /not an .xlsx or .xls/)
    await expectRejection(open(workbookOf({ Data: table }, 'ods')), /not an .xlsx or .xls/)
  })
})
