import { grouped } from '#core/base/text'
import { MOST_CELLS, mostCells } from '#core/data/cell-limits'
import { TableMemory } from '#core/data/table-memory'
import { fileError } from './table'

/** Of one file, once it is unpacked. A million rows of 50 full-precision numbers take half. */
export const MOST_BYTES = 2_000_000_000
export const MOST_ROWS = 8_000_000
export const MOST_COLUMNS = 250_000
/** Characters in a line, or in a row that runs over several. */
export const MOST_ROW_LENGTH = 10_000_000
/** Distinct texts in all columns together, and the characters in them. */
export const MOST_CATEGORIES = 10_000_000
export const MOST_CATEGORY_CHARACTERS = 400_000_000

export function checkBytes(fileName: string, bytes: number): void {
  if (bytes <= MOST_BYTES) return
  const cause = `the file is over the limit of ${MOST_BYTES / 1e9} GB.`
  throw fileError(fileName, `${cause} Open a sample of its rows instead.`)
}

function overLimit(fileName: string, most: number, what: string, part: string): Error {
  const cause = `the table is over the limit of ${grouped(most)} ${what}.`
  return fileError(fileName, `${cause} Save a part of its ${part}, and open that.`)
}

/** To be called before anything of that size is allocated. A lower bound of either count will do. */
export function checkSize(fileName: string, rows: number, columns: number): void {
  if (columns > MOST_COLUMNS) throw overLimit(fileName, MOST_COLUMNS, 'columns', 'columns')
  if (rows > MOST_ROWS) throw overLimit(fileName, MOST_ROWS, 'rows', 'rows')
  if (rows * columns <= mostCells(columns)) return
  throw overLimit(fileName, mostCells(columns), 'cells (rows × columns)', 'rows or columns')
}

/** Refuses a table that is past the limits, now or once its columns turn out to have too few zeros. */
export function memoryFor(fileName: string, rows: number, columns: number): TableMemory {
  checkSize(fileName, rows, columns)
  const what = 'cells (rows × columns), which only a table of nearly all zeros may pass'
  const refusal = (): Error => overLimit(fileName, MOST_CELLS, what, 'rows or columns')
  return new TableMemory(rows, columns, refusal)
}
