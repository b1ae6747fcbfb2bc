// The only file that uses SheetJS. It is imported when a workbook is met, and not before.
import {
  read,
  set_cptable,
  SSF as untypedFormats,
  utils,
  type CellObject,
  type Range,
  type WorkSheet,
} from '@e965/xlsx'
import { dateText } from '#core/data/date-text'
import { EXCEL_1970 } from '#core/data/dates'
import type { PaddedCells } from '../delimited/grid-table'
import { LineTally } from '../line-numbers'
import type { SourceFile } from '../table'
import { isCompoundFile } from './signatures'
import { damagedWorkbook, xlsBytes, xlsxBytes, type WorkbookBytes } from './workbook-bytes'

/** SheetJS declares no type for its number formats. */
const SSF = untypedFormats as {
  format(format: string, value: unknown, options?: { date1904: boolean }): string
  is_date(format: string): boolean
}

export type Cell = string | number | undefined

export interface Sheet {
  name: string
  isHidden: boolean
  /** From the sheet's first row and column. Each row ends with its last filled cell. */
  rows: Cell[][]
  padded: PaddedCells
  merges: Range[]
  /** The rows that have cells such as #DIV/0!, which are left empty. */
  errorRows: LineTally
  /** The address of a formula that was never calculated. */
  uncalculated?: string
}

export interface Workbook {
  sheets: Sheet[]
}

const EXCEL_ROWS = 1_048_576
const EXCEL_COLUMNS = 16_384

const DAYS_FROM_1900_TO_1904 = 1462
/** Excel has a 29 February 1900, so the days before it are one off. */
const FIRST_OF_MARCH_1900 = 61
const LAST_DAY = 2_958_466

interface CellRules {
  date1904: boolean
  /** A model of version 1 knows dates to the second, and percentages as they are stored. */
  isFirstVersion: boolean
}

/** As ISO 8601 writes it, whatever the cell shows. */
function serialText(
  serial: number,
  format: string,
  { date1904, isFirstVersion }: CellRules,
): string {
  const isDuration = /\[(h+|m+|s+)\]/i.test(format) || serial < 1
  if (isFirstVersion) {
    const whole = Number.isInteger(serial) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss'
    return SSF.format(isDuration ? '[hh]:mm:ss' : whole, serial, { date1904 }) || String(serial)
  }
  if (serial < 0 || serial >= LAST_DAY) return String(serial)
  if (isDuration) return dateText(serial, 'clock')
  const shift = date1904 ? DAYS_FROM_1900_TO_1904 : Number(serial < FIRST_OF_MARCH_1900)
  return dateText(serial - EXCEL_1970 + shift, 'calendar')
}

/** A program that divides 12.3 by 100 misses 0.123 by its last bit. */
function withoutNoise(fraction: number): number {
  const short = Number(fraction.toPrecision(12))
  return short === Number(fraction.toPrecision(15)) ? short : fraction
}

function cellValue({ t: type, v: value, z: format }: CellObject, rules: CellRules): Cell {
  if (type === 'b') return value ? 'TRUE' : 'FALSE'
  if (type === 's') return String(value ?? '').trim() || undefined
  if (type !== 'n' || typeof value !== 'number' || Number.isNaN(value)) return undefined
  if (typeof format !== 'string' || format === 'General') return value
  if (SSF.is_date(format)) return serialText(value, format, rules)
  return format.includes('%') && !rules.isFirstVersion ? withoutNoise(value) : value
}

/** Formats such as 0000, 000-00-0000 and "P"0000. */
const PADDING = /^(?=.*00)(?:[0 -]|\\.|"[^"]*")+$/

function paddedText({ v: value, z: format }: CellObject): string | undefined {
  const isPadded = Number.isSafeInteger(value) && typeof format === 'string' && PADDING.test(format)
  if (!isPadded) return undefined
  try {
    return SSF.format(format, value).trim()
  } catch {
    // SheetJS lacks some mixtures of digits and signs, and the number will still do.
    return undefined
  }
}

/** A program that cannot calculate leaves each result out, or writes 0 for every one. */
function firstUncalculated(
  sheet: WorkSheet,
  formulas: WorkbookBytes['formulas'],
): string | undefined {
  if (!formulas) return undefined
  const data: (CellObject[] | undefined)[] = sheet['!data'] ?? []
  let first: string | undefined
  for (const [r, cells = []] of data.entries()) {
    for (let c = 0; c < cells.length; c++) {
      if (cells[c]?.f === undefined) continue
      const { t: type, v: value } = cells[c]
      if (formulas === 'empty' ? type === 'z' : value === 0) first ??= utils.encode_cell({ r, c })
      else if (formulas === 'stale') return undefined
    }
  }
  return first
}

function readCells(
  sheet: WorkSheet,
  rules: CellRules,
): Pick<Sheet, 'rows' | 'padded' | 'errorRows'> {
  const data: (CellObject[] | undefined)[] = sheet['!data'] ?? []
  if (data.length > EXCEL_ROWS) throw new RangeError('No sheet is so long')
  const errorRows = new LineTally()
  const padded: PaddedCells = []
  const rows = Array.from(data, (cells = [], index) => {
    if (cells.length > EXCEL_COLUMNS) throw new RangeError('No sheet is so wide')
    if (cells.some((cell) => cell.t === 'e')) errorRows.add(index + 1)
    if (cells.some(paddedText)) padded[index] = cells.map(paddedText)
    const row = cells.map((cell) => cellValue(cell, rules))
    row.length = row.findLastIndex((cell) => cell !== undefined) + 1
    return row
  })
  return { rows, padded, errorRows }
}

function parseSheets({ bytes, formulas }: WorkbookBytes, isFirstVersion: boolean): Sheet[] {
  const skipped = {
    cellFormula: formulas !== undefined,
    sheetStubs: formulas === 'empty',
    cellHTML: false,
    cellText: false,
  }
  const book = read(bytes, { type: 'array', dense: true, cellNF: true, ...skipped })
  const date1904 = Boolean(book.Workbook?.WBProps?.date1904)
  return book.SheetNames.map((name, index) => {
    // SheetJS leaves out a sheet that it cannot parse.
    const sheet = book.Sheets[name]
    if (!sheet) throw new RangeError('A sheet is missing')
    const isHidden = Boolean(book.Workbook?.Sheets?.[index]?.Hidden)
    return {
      name,
      isHidden,
      merges: sheet['!merges'] ?? [],
      ...readCells(sheet, { date1904, isFirstVersion }),
      uncalculated: firstUncalculated(sheet, formulas),
    }
  })
}

export async function readWorkbook(file: SourceFile, isFirstVersion = false): Promise<Workbook> {
  const isOld = isCompoundFile(file.bytes)
  const checked = await (isOld ? xlsBytes : xlsxBytes)(file, !isFirstVersion)
  // Excel 95 wrote text in the computer's code page.
  if (isOld) set_cptable(await import('@e965/xlsx/dist/cpexcel.full.mjs'))
  try {
    return { sheets: parseSheets(checked, isFirstVersion) }
  } catch {
    throw damagedWorkbook(file.name)
  }
}
