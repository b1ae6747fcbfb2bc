import { InputError } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { counted } from '#core/base/text'
import { spoken, type Worded } from '#core/base/voice'
import type { ReadOptions } from '#core/data/options'
import type { Reading } from '#core/data/reading'

export interface SourceFile {
  /** For messages only: the format is told from the content. */
  name: string
  bytes: Uint8Array
}

/** A file's bytes, which need not be in memory. A range past the end is cut short. The next range may overwrite it. */
export interface Bytes {
  length: number
  subarray(start: number, end: number): Uint8Array
}

/** Text is only ever read a range at a time, so a large file can stay on the disk. */
export interface TextFile {
  name: string
  bytes: Bytes
}

export interface Row {
  /** The physical line on which the row starts, from 1. */
  line: number
  /** Trimmed and unquoted. */
  cells: string[]
}

/** The row that a reader is at. It holds only until the next is read: `copyRow` keeps it. */
export interface RowView {
  line: number
  width: number
  /** Trimmed and unquoted. */
  text(index: number): string
  /** A sheet's number with the zeros that its format puts before it, if it has any such format. */
  padded?(index: number): string | undefined
  /** The cell's value if the format stores it as a number. Otherwise NaN, and the text decides. */
  number(index: number): number
  /**
   * Spares judging the text of a plain number that has no mark or this one, and is no code such as
   * 007. Otherwise NaN, and the text decides.
   */
  plainNumber?(index: number, mark: '.' | ',' | undefined): number
}

/** A row whose cells are all text. */
export class TextRow implements RowView {
  width: number

  constructor(
    readonly line: number,
    private readonly cells: string[],
  ) {
    this.width = cells.length
  }

  text(index: number): string {
    return this.cells[index].trim()
  }

  number(): number {
    return NaN
  }
}

export interface TableOptions extends ReadOptions {
  /** Whether delimited text keeps its rows of empty cells and, with no header, such columns. */
  keepsEmptyCells?: boolean
  /** The columns of a model or a training file. They settle how a header of two rows is read. */
  knownNames?: string[]
  /** Whether a workbook's cells are given as a model of version 1 knows them. */
  isFirstVersion?: boolean
}

/** A missing cell, and the only text that a declared list cannot make a value. */
export const NO_VALUE = '<null>'

export interface TableColumn {
  name: string
  /** What the file says the column holds. Without it, the cells decide. */
  declared?: 'numeric' | 'text' | readonly string[]
  /** Values that the file lists, and so keeps apart, without forbidding others. */
  listed?: readonly string[]
  /** Of a column that is declared to hold dates: Java's pattern for them, or else empty. */
  datePattern?: string
  /** The file says that it is no input: it names a row, or it is of no use. */
  excluded?: 'id' | 'ignore'
}

/** What every format is turned into. Cells are streamed, so a table holds none of them. */
export interface Table {
  fileName: string
  columns: TableColumn[]
  /** Positions, from 0, of the columns that the file offers as its class. */
  outputs?: number[]
  /**
   * Of a sheet, how many empty columns lie to the left of the table. A sheet does not show whether
   * those, or any to the right, belong to it.
   */
  emptyMargin?: number
  /** Whether a comma between digits is known to group thousands unless cells show otherwise. */
  prefersPoint: boolean
  /** What the format knows. `buildDataset` adds the decimal mark and what concerns the class. */
  reading: Omit<Reading, 'decimal' | 'classFrom' | 'unlabelledRows'>
  /** There are at most this many rows. `buildDataset` checks it against the limits. */
  rowLimit: number
  /** Starts again at each call. Every row has one cell for each column. */
  rows(): Iterable<RowView>
  /** Complete once the rows have been read to their end. */
  notes(): Finding[]
}

export function fileError(fileName: string, message: Worded): InputError {
  return new InputError(message).at(fileName)
}

/** It keeps its parts, so that a table joined from several files can name the right one. */
export class LineError extends InputError {
  constructor(
    fileName: string,
    readonly line: number,
    readonly fault: Worded,
  ) {
    super((voice) => `${fileName}, line ${line}: ${spoken(fault, voice)}`)
  }
}

export function lineError(fileName: string, line: number, message: Worded): InputError {
  return new LineError(fileName, line, message)
}

export function copyRow(row: RowView): Row {
  const cells = new Array<string>(row.width).fill('').map((_, index) => row.text(index))
  return { line: row.line, cells }
}

/** The cell's number, if it is known without making its text. Otherwise NaN, and the text decides. */
export function readyNumber(row: RowView, index: number, mark: '.' | ',' | undefined): number {
  return row.plainNumber ? row.plainNumber(index, mark) : row.number(index)
}

export function isBlank(row: RowView): boolean {
  for (let index = 0; index < row.width; index++) {
    if (!Number.isNaN(readyNumber(row, index, '.')) || row.text(index) !== '') return false
  }
  return true
}

/** Drops the empty cells that trailing separators leave, and refuses any other wrong width. */
export function fitRow(fileName: string, row: RowView, width: number): RowView {
  while (row.width > width && row.text(row.width - 1) === '') row.width--
  if (row.width === width) return row
  const wayOut =
    row.width < width
      ? 'If the file was cut short, get it again; otherwise write ? for each missing cell or remove the line.'
      : 'Put quotes around any cell that contains the separator, or remove the extra cells.'
  const cause = `the row has ${counted(row.width, 'cell')}, but the table has ${counted(width, 'column')}.`
  throw lineError(fileName, row.line, `${cause} ${wayOut}`)
}

const SAMPLE_ROWS = 200
const SAMPLE_CELLS = 100_000
const FEWEST_SAMPLE_ROWS = 20
const MOST_SAMPLE_CHARACTERS = 1_200_000

/** Enough of the first rows to tell how a file is laid out. */
export function sampleRows(rows: Iterable<RowView>): Row[] {
  const sample: Row[] = []
  let cells = 0
  let characters = 0
  for (const row of rows) {
    const copy = copyRow(row)
    sample.push(copy)
    cells += row.width
    characters = copy.cells.reduce((count, { length }) => count + length + 1, characters)
    if (characters > MOST_SAMPLE_CHARACTERS && sample.length > 2) break
    if (sample.length >= (cells < SAMPLE_CELLS ? SAMPLE_ROWS : FEWEST_SAMPLE_ROWS)) break
  }
  return sample
}
