import type { ColumnHeading, HeaderDifference } from '#core/base/findings/partitions'
import { hashValue } from '#core/base/hash'
import { differenceClause } from '#core/report/wording/partitions'
import { fileError, type RowView, type Table, type TableColumn } from '../table'

function headingOf({ name, declared }: TableColumn): ColumnHeading {
  return { name, type: typeof declared === 'object' ? 'nominal' : (declared ?? 'undeclared') }
}

/** What sets the header of `other` apart. Ranges and lists of values may differ between files. */
export function headerDifference(first: Table, other: Table): HeaderDifference | undefined {
  const [found, expected] = [other.columns.map(headingOf), first.columns.map(headingOf)]
  if (found.length !== expected.length) {
    return { kind: 'width', width: found.length, expected: expected.length }
  }
  const at = expected.findIndex(
    ({ name, type }, index) => name !== found[index].name || type !== found[index].type,
  )
  if (at >= 0) return { kind: 'column', column: at + 1, found: found[at], expected: expected[at] }
  return String(first.outputs) === String(other.outputs) ? undefined : { kind: 'output' }
}

export function checkHeaders([first, ...others]: Table[]): void {
  for (const table of others) {
    const difference = headerDifference(first, table)
    if (difference === undefined) continue
    const cause = `its header differs from that of the first test partition: ${differenceClause(difference)}.`
    throw fileError(table.fileName, `${cause} Get the whole set again.`)
  }
}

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
