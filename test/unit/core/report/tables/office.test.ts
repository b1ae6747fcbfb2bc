import { read, utils } from '@e965/xlsx'
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { buildTables } from '#core/report/tables/build-tables'
import { renderDocx } from '#core/report/tables/formats/docx'
import { fitOf } from '#core/report/tables/formats/docx-fit'
import { renderHtml } from '#core/report/tables/formats/html'
import { renderTabSeparated } from '#core/report/tables/formats/tab-separated'
import { marginsOf, reachesOf } from '#core/report/tables/formats/typesetting'
import { renderXlsx } from '#core/report/tables/formats/xlsx'
import { gridOf } from '#core/report/tables/grid'
import { plainEntry, type Entry, type Table } from '#core/report/tables/table'
import { AWKWARD_NAMES, experiment, type Fold } from '../experiments'

/** One column, and a row for each name. */
function tableWith(rows: Record<string, Entry>, label = 'tab:x'): Table {
  const body = Object.entries(rows).map(([heading, entry]) => ({
    heading,
    entries: [entry],
    marks: [],
    facts: {},
  }))
  return {
    caption: 'A </title> & B',
    label,
    stub: { row: { id: 'name', heading: 'Name' } },
    columns: [{ id: 'mcc', heading: 'MCC', averaged: true }],
    groups: [{ heading: '', detail: '', rows: body }],
    decimals: 3,
    bestMeans: 'the best',
    notes: ['Ten folds.'],
    cautions: [],
    footnotes: [{ mark: 'a', text: 'Few <rows>.' }],
  }
}

const named = (names: string[]) =>
  tableWith(Object.fromEntries(names.map((name) => [name, plainEntry(1)])))
const SMALL = tableWith({
  Best: { ...plainEntry(2 / 3), sd: 0.12345, best: true },
  Second: { ...plainEntry(0.5), sd: 0.1, second: true, marks: ['a'] },
  Negative: plainEntry(-0.125),
  Record: plainEntry('3/1/12'),
})

function study(datasets: number, methods: number): Table {
  const names = (count: number, stem: string) =>
    Array.from({ length: count }, (_, at) => `${stem}${at}`)
  const folds = (d: number, m: number): Fold[] => [
    [1 + m, 1 + d, 2, 9],
    [2 + m, 1, 1 + d, 9],
  ]
  const results = experiment(names(datasets, 'data'), names(methods, 'M'), folds)
  return buildTables(results, { layout: 'datasets', metrics: ['gMean'] })[0]
}

const partOf = (file: Uint8Array, name: string) => strFromU8(unzipSync(file)[name])
const wordXml = async (...tables: Table[]) => partOf(await renderDocx(tables), 'word/document.xml')

it('margins put the decimal points of a centred column in line', () => {
  const grid = gridOf(SMALL)
  const [best, second, negative] = grid.sections[0].rows.map((cells) =>
    marginsOf(cells[1], reachesOf(grid)[1]),
  )
  // In Times a digit is 0.5 em, a point or a space 0.25, and − and ± are 0.564.
  const pointFromCentre = (m: typeof best, before: number, after: number) =>
    (m.left - m.right + before - after) / 2
  const sd = 0.25 + 0.564 + 0.25 + 2.25
  const wanted = pointFromCentre(best, 0.5, 1.75 + sd)
  expect(pointFromCentre(second, 0.5, 1.75 + sd + 0.5 * 0.65)).toBeCloseTo(wanted, 9)
  expect(pointFromCentre(negative, 1.064, 1.75)).toBeCloseTo(wanted, 9)
})

describe('Word', () => {
  it('has three rules, a repeating header, emphasis and superscripts', async () => {
    const xml = await wordXml(SMALL)
    const rules = xml
      .split('<w:tr>')
      .slice(1)
      .map((row) => [...new Set(row.match(/(?<=<w:)\w+(?= w:val="single" w:color)/g))])
    expect(rules).toEqual([['top', 'bottom'], [], [], [], ['bottom']])
    expect(xml).not.toMatch(/<w:(inside.|left|right) w:val="single"/)
    expect(xml.match(/<w:tblHeader\/>/g)).toHaveLength(1)
    const textsWith = (property: string) =>
      xml
        .split('<w:r>')
        .filter((run) => run.includes(property))
        .map((run) => run.match(/<w:t [^>]*>([^<]*)/)![1])
    expect(textsWith('<w:b/>')).toEqual(['0.667'])
    expect(textsWith('<w:u ')).toEqual(['0.500'])
    expect(textsWith('superscript')).toEqual(['a', 'a'])
  })

  it('holds no character that XML forbids', async () => {
    const xml = await wordXml(named([...AWKWARD_NAMES, 'nul\0 \uffff \ud800']))
    expect(xml).not.toMatch(/[\p{Cc}\uffff]/u)
    expect(xml).toContain('R&amp;D #1 \\end{table} ~x^2 $y$ &lt;b&gt;|&lt;/b&gt;')
    expect(xml).toContain('数据 данные')
  })

  it.each([
    [3, false, 1],
    [10, true, 1],
    [25, true, 3],
  ])('fits %i methods between the margins, each once', async (methods, isLandscape, count) => {
    const table = study(22, methods)
    const { parts } = fitOf(gridOf(table))
    expect(parts).toHaveLength(count)
    expect(parts.flatMap((part) => part.slice(1).map(({ at }) => at - 1))).toEqual([
      ...table.columns.keys(),
    ])
    const xml = await wordXml(table)
    expect(xml.includes('w:orient="landscape"')).toBe(isLandscape)
    const millimetres = xml.match(/(?<=<w:tblW [^>]*w:w=")\d+/g)!.map((w) => (+w / 1440) * 25.4)
    expect(Math.max(...millimetres)).toBeLessThan((isLandscape ? 297 : 210) - 39.9)
  })
})

describe('Excel', () => {
  const open = async (...tables: Table[]) => read(await renderXlsx(tables), { cellNF: true })

  it('holds unrounded numbers that show the decimals, with the sd beside them', async () => {
    const sheet = (await open(SMALL)).Sheets.x
    expect(sheet.B3).toMatchObject({ t: 'n', v: 2 / 3, w: '0.667' })
    expect(sheet.C3).toMatchObject({ t: 'n', v: 0.12345, w: '0.123' })
    expect(sheet.D4.v).toBe('a')
    expect(sheet.B6).toMatchObject({ t: 's', v: '3/1/12' })
    expect(utils.sheet_to_csv(sheet)).toContain('[a] Few <rows>.')
  })

  it('keeps every name as the text that it is', async () => {
    const names = ['=1+1', '+a', '-1', '@b', 'constructor', '__proto__', 'a_x0041_', '<数据&>']
    const sheet = (await open(named(names))).Sheets.x
    const cells = names.map((_, at) => sheet[`A${at + 3}`])
    expect(cells.map(({ t, v, f }) => [t, v, f])).toEqual(names.map((v) => ['s', v, undefined]))
  })

  it('gives each table a sheet with a name that Excel takes', async () => {
    const labels = ['tab:a/b:c', 'tab:A/B:C', 'History', 'x'.repeat(60), 'x'.repeat(61)]
    const { SheetNames } = await open(...labels.map((label) => ({ ...SMALL, label })))
    expect(SheetNames.slice(0, 3)).toEqual(['a-b-c', 'a-b-c (2)', 'table'])
    expect(new Set(SheetNames.filter((name) => name.length <= 31)).size).toBe(5)
  })
})

it('HTML escapes every text, and marks the best two', () => {
  const html = renderHtml([SMALL, named(['<img src="x">'])])
  expect(html).toContain('<title>A &lt;/title&gt; &amp; B</title>')
  expect(html).toContain('&lt;img src=&quot;x&quot;&gt;')
  expect(html).not.toMatch(/<img|<rows>/)
  expect(html).toContain('<b>0.667</b> ±\u00a00.123')
  expect(html).toContain('<u>0.500</u>')
})

it('plain text keeps numbers as numbers, and makes no formula or date', () => {
  const lines = renderTabSeparated([SMALL, named(['=1+1', '-1+1', 'a\tb'])]).split('\n')
  expect(lines).toEqual(
    expect.arrayContaining([
      'Best\t0.667 ± 0.123',
      'Negative\t-0.125',
      'Record\t[3/1/12]',
      `"'=1+1"\t1.000`,
      `"'-1+1"\t1.000`,
      'a b\t1.000',
    ]),
  )
})
