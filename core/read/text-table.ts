import { delimitedTable } from './delimited/delimited-table'
import { copyRow, type Row, type SourceFile } from './table'
import { decodeText } from './text/decode'

export interface TextTable {
  header: string[]
  /** Each has one cell for each name in the header. */
  rows: Row[]
}

/** A delimited file whose first row is its header, with every cell left as text. */
export function readTextTable(file: SourceFile): TextTable {
  const table = delimitedTable(decodeText(file), { header: true })
  return { header: table.columns.map(({ name }) => name), rows: Array.from(table.rows(), copyRow) }
}
