// The only file that uses SheetJS. It is imported when a workbook is met, and not before.
import { read, set_cptable, SSF, type CellObject, type Range, type WorkSheet } from '@e965/xlsx'
import type { Finding } from '#core/base/findings/finding'
import { LineTally } from '../line-tally'
import type { SourceFile } from '../table'
import { isCompoundFile } from './signatures'
import { damagedWorkbook, xlsBytes, xlsxBytes } from './workbook-bytes'

export type Cell = string | number | undefined

export interface Sheet {
  name: string
  isHidden: boolean
  /** From the sheet's first row and column. Each row ends with its last filled cell. */
  rows: Cell[][]
  merges: Range[]
  /** The rows that have cells such as #DIV/0!, which are left empty. */
  errorRows: LineTally
}

export interface Workbook {
  sheets: Sheet[]
  notes: Finding[]
}

const EXCEL_ROWS = 1_048_576
const EXCEL_COLUMNS = 16_384

/** As ISO 8601 writes it, whatever the cell shows. */
function dateText(serial: number, format: string, date1904: boolean): string {
  const isDuration = /\[(h+|m+|s+)\]/i.test(format) || serial < 1
  const whole = Number.isInteger(serial) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss'
  return SSF.format(isDuration ? '[hh]:mm:ss' : whole, serial, { date1904 }) || String(serial)
}

function cellValue({ t: type, v: value, z: format }: CellObject, date1904: boolean): Cell {
  if (type === 'b') return value ? 'TRUE' : 'FALSE'
  if (type === 's') return String(value ?? '').trim() || undefined
  if (type !== 'n' || typeof value !== 'number' || Number.isNaN(value)) return undefined
  const isDate = typeof format === 'string' && format !== 'General' && SSF.is_date(format)
  return isDate ? dateText(value, format, date1904) : value
}

function readCells(sheet: WorkSheet, date1904: boolean): Pick<Sheet, 'rows' | 'errorRows'> {
  const data: (CellObject[] | undefined)[] = sheet['!data'] ?? []
  if (data.length > EXCEL_ROWS) throw new RangeError('No sheet is so long')
  const errorRows = new LineTally()
  const rows = Array.from(data, (cells = [], index) => {
    if (cells.length > EXCEL_COLUMNS) throw new RangeError('No sheet is so wide')
    if (cells.some((cell) => cell.t === 'e')) errorRows.add(index + 1)
    const row = cells.map((cell) => cellValue(cell, date1904))
    row.length = row.findLastIndex((cell) => cell !== undefined) + 1
    return row
  })
  return { rows, errorRows }
}

function parseSheets(bytes: Uint8Array): Sheet[] {
  // With cellFormula, SheetJS gives a formula that has no stored result the value 0.
  const skipped = { cellFormula: false, cellHTML: false, cellText: false }
  const book = read(bytes, { type: 'array', dense: true, cellNF: true, ...skipped })
  const date1904 = Boolean(book.Workbook?.WBProps?.date1904)
  return book.SheetNames.map((name, index) => {
    // SheetJS leaves out a sheet that it cannot parse.
    const sheet = book.Sheets[name]
    if (!sheet) throw new RangeError('A sheet is missing')
    const isHidden = Boolean(book.Workbook?.Sheets?.[index]?.Hidden)
    return { name, isHidden, merges: sheet['!merges'] ?? [], ...readCells(sheet, date1904) }
  })
}

export async function readWorkbook(file: SourceFile): Promise<Workbook> {
  const isOld = isCompoundFile(file.bytes)
  const { bytes, notes } = isOld ? xlsBytes(file) : xlsxBytes(file)
  // Excel 95 wrote text in the computer's code page.
  if (isOld) set_cptable(await import('@e965/xlsx/dist/cpexcel.full.mjs'))
  try {
    return { sheets: parseSheets(bytes), notes }
  } catch {
    throw damagedWorkbook(file.name)
  }
}
