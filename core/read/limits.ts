import { grouped } from '#core/base/text'
import { fileError } from './table'

/** Of one file, once it is unpacked. A million rows of 50 full-precision numbers take half. */
export const MOST_BYTES = 2_000_000_000
export const MOST_ROWS = 8_000_000
export const MOST_COLUMNS = 100_000
/** At eight bytes each, a data set and two copies of it fit in 4 GB. */
export const MOST_CELLS = 150_000_000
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

/** To be called before anything of that size is allocated. A lower bound of either count will do. */
export function checkSize(fileName: string, rows: number, columns: number): void {
  const refuse = (most: number, what: string, part: string): never => {
    const cause = `the table is over the limit of ${grouped(most)} ${what}.`
    throw fileError(fileName, `${cause} Save a part of its ${part}, and open that.`)
  }
  if (columns > MOST_COLUMNS) refuse(MOST_COLUMNS, 'columns', 'columns')
  if (rows > MOST_ROWS) refuse(MOST_ROWS, 'rows', 'rows')
  if (rows * columns > MOST_CELLS) refuse(MOST_CELLS, 'cells (rows × columns)', 'rows or columns')
}
