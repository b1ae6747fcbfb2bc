import { hashValue } from '#core/base/hash'
import type { RowView, Table, TableColumn } from '../table'
import { checkHeaders } from './differences'

function joinedColumn(tables: Table[], index: number): TableColumn {
  const column = tables[0].columns[index]
  if (typeof column.declared !== 'object') return column
  const values = tables.flatMap(({ columns }) => columns[index].declared ?? [])
  return { ...column, declared: [...new Set(values)] }
}

function* joinedRows(tables: Table[]): Generator<RowView> {
  for (const table of tables) yield* table.rows()
}

/** The rows of all `tables`, one after another. Their headers must agree. */
export function joinedTable(fileName: string, tables: Table[]): Table {
  checkHeaders(tables)
  const [first] = tables
  return {
    ...first,
    fileName,
    columns: first.columns.map((_, index) => joinedColumn(tables, index)),
    rowLimit: tables.reduce((total, { rowLimit }) => total + rowLimit, 0),
    rows: () => joinedRows(tables),
    notes() {
      const notes = tables.flatMap((table) => table.notes())
      return [...new Map(notes.map((note) => [hashValue(note), note])).values()]
    },
  }
}
