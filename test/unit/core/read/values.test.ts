import { utils, write } from '@e965/xlsx'
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import type { ReadOptions } from '#core/data/options'
import { cellOf } from '#core/data/summary'
import { writeDataset } from '#core/data/write-dataset'
import { workbookOf, zipOf } from '../../../support/file-writers'
import { doubtsOf, expectRefusal, notesOf, read, rowsOf } from './reading'
import { open } from './sources'

const table = (cells: string[], name = 'x') =>
  [`${name},n,class`, ...cells.map((cell, at) => `"${cell}",${at},${'ab'[at % 2]}`)].join('\n')

function shown(cells: string[], options: ReadOptions = {}, name?: string) {
  const dataset = read(table(cells, name), options)
  expect(dataset.reading.doubts).toEqual([])
  return cells.map((_, row) => cellOf(dataset.features[0], row))
}

const kindOf = (cells: string[], name?: string) => read(table(cells, name)).features[0].kind
const twice = (cells: string[]) => [...cells, ...cells]

describe('dates', () => {
  // 31 January 2024 is 54 years of 365 days, 13 leap days and 30 days after 1970.
  const DAY = 54 * 365 + 13 + 30

  it.each([
    ...['2024-01-31', '2024/1/31', '2024.01.31', '31/01/2024', '31.1.2024', '31-01-24', '1/31/24'],
    ...['31 Jan 2024', '31-JAN-24', '31JAN2024', 'January 31, 2024', 'Jan. 31st, 2024'],
    ...['Wednesday, January 31, 2024', '2024年1月31日', '2024년 1월 31일', '2024-Jan-31'],
    ...[
      '31. Januar 2024',
      'Mittwoch, 31. Jänner 2024',
      '31 janv. 2024',
      '31-janv.-24',
      '31-gen-24',
    ],
    ...['miércoles, 31 de enero de 2024', '31 de janeiro de 2024', '31 januari 2024'],
  ])('reads the day %s', (cell) => {
    expect(read(table([cell, cell])).features[0]).toMatchObject({
      date: 'calendar',
      values: Float64Array.of(DAY, DAY),
    })
  })

  it.each([
    ...['2024-01-31T18:00:00Z', '2024-01-31 18:00', '2024-01-31T19:30:00.000+01:30'],
    ...['2024-01-31 13:00:00-05', '1/31/2024 6:00:00 PM', '1/31/24, 6 pm', '31JAN2024:18:00:00'],
    ...['Wed, 31 Jan 2024 18:00:00 GMT', 'Wed Jan 31 18:00:00 2024', '2024/1/31 下午6:00'],
    ...['20240131T180000Z', '2024年1月31日 18:00', '2024-01-31 18:00:00 UTC'],
    ...['2024年01月31日 18时00分00秒', '2024年1月31日18時0分', '2024年1月31日 下午6时00分'],
    ...['31-JAN-24 06.00.00.000000 PM', '31-JAN-24 07.00.00.000000000 PM +01:00'],
    ...['31.01.24 18.00.00,000000', '31 janvier 2024 à 18:00'],
  ])('reads the moment %s', (cell) => {
    expect(rowsOf(read(table([cell, cell])))[0][0]).toBe(DAY + 0.75)
  })

  it('reads months, quarters and times of day', () => {
    expect(shown(['Dec-15', 'Sep-65'])).toEqual(['2015-12-01', '1965-09-01'])
    expect(shown(['2024-03', '2024-Q3'])).toEqual(['2024-03-01', '2024-07-01'])
    const clocks = read(table(['18:00', '6:00 PM', '12:00 AM', '36:00:00']))
    expect(rowsOf(clocks).map(([days]) => days)).toEqual([0.75, 0.75, 0, 1.5])
  })

  it.each([
    [['1.2.10', '1.3.11', '2.10.12']],
    [['10-19', '20-29', '10-12']],
    [['2-1', '3:0', '1-1']],
    [['jan', 'feb', 'may']],
    [['2009-10', '2010-11']],
    [['1:10', '1:20', '1:40']],
    [['16:10', '21:10', '4:30']],
    [['SET-01', 'SET-02']],
    [['12-34-56', '20-45-77']],
    [['5-Sep', '10-Dec', 'Oct-14', '15-19']],
  ])('leaves %j as text', (cells) => expect(kindOf(twice(cells))).toBe('nominal'))

  it.each(['de', 'fr', 'es', 'it', 'pt', 'nl'])(
    'reads every month as Intl writes it in %s',
    (locale) => {
      const days = Array.from({ length: 12 }, (_, month) => new Date(Date.UTC(2022, month, 1)))
      const named = { day: 'numeric', month: 'short', year: 'numeric' } as const
      for (const style of [{ dateStyle: 'full' } as const, named]) {
        const cells = days.map((day) =>
          day.toLocaleDateString(locale, { ...style, timeZone: 'UTC' }),
        )
        expect(shown(cells)).toEqual(days.map((day) => day.toISOString().slice(0, 10)))
      }
    },
  )

  it('takes a few values such as 16:10 for times only if the name or the user says so', () => {
    const cells = twice(['16:10', '4:30'])
    expect(shown(cells, {}, 'start')[1]).toBe('04:30:00')
    expect(shown(cells, { date: ['x'] })[1]).toBe('04:30:00')
    expect(kindOf(twice(['1:10', '2:10', '3:10', '4:10', '5:10', '6:10']))).toBe('numeric')
  })

  it('refuses --date where it would lose more than a few cells, and does not offer it', () => {
    const days = Array.from({ length: 28 }, (_, day) => `${day + 1} May 2022`)
    const cells = twice([...days, '1 maja 2022', '2 maja 2022'])
    expectRefusal(table(cells), /4 cells .* such as "1 maja 2022"/, { date: ['x'] })
    expect(read(table(cells)).reading.doubts[0].answers).toEqual([{ nominal: ['x'] }])
    const open = [...days, ...Array<string>(9).fill('pending')]
    expect(shown(open, { date: ['x'] }).at(-1)).toBeNull()
  })

  it('takes day against month from the column, another column or the user', () => {
    const open = ['01/02/2024', '03/04/2024']
    expect(shown([...open, '13/04/2024'])[0]).toBe('2024-02-01')
    expect(shown([...open, '04/13/2024'])[0]).toBe('2024-01-02')
    expect(doubtsOf(read(table(open)))).toEqual(['dateOrder'])
    expect(shown(open, { dateOrder: 'mdy' })[0]).toBe('2024-01-02')
    const both = read('a,b,class\n01/02/2024,1/13/2024,p\n03/04/2024,1/2/2024,n')
    expect([cellOf(both.features[0], 0), doubtsOf(both)]).toEqual(['2024-01-02', []])
    const [{ answers }] = read(table(['24/01/31', '24/02/03', '24/02/15'])).reading.doubts
    expect(answers[0]).toEqual({ dateOrder: 'ymd' })
  })

  it('are forced by --date, and kept as text by --nominal', () => {
    const cells = ['20240131', '45322', '1706659200', 'soon', 'NULL']
    const day = '2024-01-31'
    expect(shown(cells, { date: ['x'] })).toEqual([day, day, day, null, null])
    expect(shown(['31 Jan 2024', '1 Feb 2024'], { nominal: ['x'] })[0]).toBe('31 Jan 2024')
    expectRefusal(table(['a', 'b']), /"a" is none/, { date: ['x'] })
    expectRefusal(table(['13/1/2024', '1/13/2024']), /some the month/, { date: ['x'] })
  })

  it("follow an ARFF header's pattern", () => {
    const text = `@relation r\n@attribute d date "yyyy-dd-MM'T'HH"\n@attribute c {p}\n@data\n2024-02-01T06,p`
    expect(cellOf(read(text).features[0], 0)).toBe('2024-01-02 06:00:00')
  })

  it.each([
    [false, 45_322],
    [true, 45_322 - 1462],
  ])('have the same bits in CSV and in Excel (1904: %s)', async (date1904, serial) => {
    const sheet = utils.aoa_to_sheet([
      ['d', 'share', 'class'],
      [
        { t: 'n', v: serial + 47_107.25 / 86_400, z: 'd/m/yy' },
        { t: 'n', v: 12.3 / 100, z: '0.0%' },
        'p',
      ],
    ])
    const book = { SheetNames: ['s'], Sheets: { s: sheet }, Workbook: { WBProps: { date1904 } } }
    const bytes = new Uint8Array(write(book, { type: 'array', bookType: 'xlsx' }))
    const text = read('d,share,class\n31.01.2024 13:05:07.25,12.3%,p')
    expect(rowsOf(await open(bytes))).toEqual(rowsOf(text))
    expect(rowsOf(text)[0][1]).toBe(0.123)
  })

  it("are found under Excel's East Asian formats", async () => {
    const rows = [
      ['d', 'class'],
      [{ t: 'n', v: 45_322, z: 'm/d/yy' }, 'p'],
    ]
    const parts = unzipSync(workbookOf({ s: utils.aoa_to_sheet(rows) }))
    const styles = strFromU8(parts['xl/styles.xml']).replace('numFmtId="14"', 'numFmtId="31"')
    expect(styles).toContain('numFmtId="31"')
    expect(rowsOf(await open(zipOf({ ...parts, 'xl/styles.xml': styles })))).toEqual([[DAY, 'p']])
  })

  it.each(['csv', 'arff'] as const)('are written as dates in %s', (format) => {
    const data = read(
      'd,m,t,class\n31 Jan 2024,2024-01-31,1:05 PM,p\n?,2024-01-31 6:00:00.5,0:01,n',
    )
    const text = [...writeDataset({ ...data, name: 'r', className: 'class' }, format)].join('')
    expect(text.replaceAll('"', '')).toContain('2024-01-31,2024-01-31 00:00:00.000,13:05:00,p')
    expect(read(text).features).toEqual(data.features)
  })
})

describe('numbers', () => {
  it.each([
    [
      ['$67,349 ', '-$5', '($7)', '$ -'],
      [67_349, -5, -7, 0],
    ],
    [
      ['1.234,50 €', '7 €'],
      [1234.5, 7],
    ],
    [
      ['USD 12', 'USD 1,200.5'],
      [12, 1200.5],
    ],
    [
      ['12.3%', '-5 %', '0', '0.7%'],
      [0.123, -0.05, 0, 0.007],
    ],
    [
      ['>200', '<0.5', '3.5', '7', '>200'],
      [200, 0.5, 3.5, 7, 200],
    ],
    [
      ['5 kg', 'NULL', '-', '7 kg'],
      [5, null, null, 7],
    ],
    [
      ['007', '012', '120'],
      [7, 12, 120],
    ],
    [
      ['0930', '1415'],
      [930, 1415],
    ],
    [
      ['00', '07', '7', '23'],
      [0, 7, 7, 23],
    ],
  ])('reads %j', (cells, values) => expect(shown(cells)).toEqual(values))

  it('does not take a first row with NULL for names', () => {
    const { labels, reading } = read('NULL,NULL,2,p\n1.5,3,1,n\n2.5,4,7,p\n3.5,1,3,n')
    expect([labels.length, reading.doubts]).toEqual([4, []])
  })

  it('notes a limit, and leaves bands as categories', () => {
    expect(notesOf(read(table(['>200', '3', '4'])))).toMatch(/">200" is read as 200: line 2/)
    expect(kindOf(twice(['<30', '>30']))).toBe('nominal')
    expect(kindOf(twice(['0', '1', '2', '>2']))).toBe('nominal')
  })

  it.each('NULL null \\N #N/A N/A n/a #NULL! #DIV/0! #VALUE! . .A .Z - None SYSMIS'.split(' '))(
    'has %s as missing at any share, but not among words',
    (word) => {
      expect(shown([word, word, word, '1.5'])).toEqual([null, null, null, 1.5])
      expect(shown([word, word, '2024-01-31'])).toEqual([null, null, '2024-01-31'])
      expect(shown([word, word, 'mild'])).toEqual([word, word, 'mild'])
      expect(shown([word, word])).toEqual([word, word])
    },
  )

  it.each([
    [['01234', '1234'], 'x'],
    [['02134', '90210', '10001'], 'x'],
    [['0800', '2000'], 'postcode'],
    [['9007199254740993', '9007199254740992'], 'x'],
  ])('keeps the codes %j as text', (cells, name) => {
    expect(shown(cells, {}, name)).toEqual(cells)
    expect(shown(cells, { numeric: [name] }, name)).toEqual(cells.map(Number))
  })
})
