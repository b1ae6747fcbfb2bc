import type { Doubt } from '#core/base/findings/finding'
import { sum } from '#core/base/math'
import { listed, nearest, quoted } from '#core/base/text'
import type { ReadOptions } from '#core/data/options'
import { gridTable } from '../delimited/grid-table'
import { fileError, type Table } from '../table'
import { filledCells, sheetGrid } from './sheet-grid'
import type { Sheet, Workbook } from './workbook'

const FEWEST_ROWS = 3

interface Rated {
  sheet: Sheet
  /** In rows that have more than one. */
  cells: number
  holdsTable: boolean
}

/** A description has mostly rows of one cell. */
function rate(sheet: Sheet): Rated {
  const counts = sheet.rows.map(filledCells).filter((count) => count > 0)
  const wide = counts.filter((count) => count > 1)
  const cells = sum(wide)
  return { sheet, cells, holdsTable: wide.length >= Math.max(FEWEST_ROWS, counts.length / 2) }
}

/** A sheet with exactly that name wins; otherwise digits are a position from 1. */
function findSheet(fileName: string, sheets: Sheet[], reference: string | number): Sheet {
  const text = String(reference)
  const found =
    sheets.find(({ name }) => name === reference) ??
    sheets.find(
      ({ name }) =>
        typeof reference === 'string' && name.trim().toLowerCase() === text.toLowerCase(),
    ) ??
    (/^\d+$/.test(text) ? sheets[Number(text) - 1] : undefined)
  if (found) return found
  const names = sheets.map(({ name }) => name)
  const cause = `names ${quoted(text)}, but the sheets are ${listed(names.map(quoted))}.`
  throw fileError(
    fileName,
    (voice) => `${voice.option('sheet')} ${cause} The nearest is ${quoted(nearest(text, names))}.`,
  )
}

/** The sheet asked for, or else the largest table. Hidden sheets are a last resort. */
export function chooseSheet(
  fileName: string,
  sheets: Sheet[],
  options: ReadOptions,
): { sheet: Sheet; doubts: Doubt[] } {
  if (sheets.length === 0) throw fileError(fileName, 'the workbook has no sheets. Choose another.')
  if (options.sheet !== undefined) {
    return { sheet: findSheet(fileName, sheets, options.sheet), doubts: [] }
  }
  const rated = sheets.map(rate).sort((a, b) => b.cells - a.cells)
  const tables = rated.filter(({ holdsTable }) => holdsTable)
  const visible = tables.filter(({ sheet }) => !sheet.isHidden)
  const [{ sheet }, ...rivals] = [visible, tables].find((list) => list.length > 0) ?? [rated[0]]
  if (rivals.length === 0) return { sheet, doubts: [] }
  const others = rivals.map((rival) => rival.sheet.name)
  const answers = [sheet.name, ...others].map((name) => ({ sheet: name }))
  return { sheet, doubts: [{ code: 'sheet-unclear', chosen: sheet.name, rivals: others, answers }] }
}

export function excelTable(fileName: string, workbook: Workbook, options: ReadOptions): Table {
  const { sheet, doubts } = chooseSheet(fileName, workbook.sheets, options)
  const sheets = workbook.sheets.map(({ name }) => name)
  const { grid, padded, emptyMargin, notes } = sheetGrid(sheet, options.skip !== undefined)
  const place = sheets.length > 1 ? `${fileName}, sheet ${quoted(sheet.name)}` : fileName
  if (sheet.uncalculated) {
    const cause = `its formulas, such as that in cell ${sheet.uncalculated}, were never calculated.`
    throw fileError(
      place,
      `${cause} Open the workbook in a spreadsheet and save it, then read it again.`,
    )
  }
  const reading = { format: 'excel' as const, sheet: sheet.name, sheets, doubts }
  const table = gridTable(place, grid, reading, options, padded)
  return { ...table, emptyMargin, notes: () => [...notes, ...table.notes()] }
}
