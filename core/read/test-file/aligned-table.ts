// The test file as if it had been written like the training file.
import { canonical } from '#core/base/text'
import type { ReadOptions } from '#core/data/options'
import { commonerMark, detectDecimalMarks } from '../columns/decimal-marks'
import { firstCellsOf, MARKS } from '../columns/feature-readers'
import { parseWritten, type DecimalMark } from '../columns/numbers'
import type { RowView, Table } from '../table'
import type { ColumnMatch } from './match-columns'

function shownMark(table: Table): DecimalMark | undefined {
  const cells = firstCellsOf(table, [...table.columns.keys()])
  return commonerMark(detectDecimalMarks(cells, table.prefersPoint).map(({ mark }) => mark))
}

/** The test file's decimal mark, if it is not the training file's. */
function ownMark(training: Table, test: Table, { decimal }: ReadOptions): DecimalMark | undefined {
  const usual = decimal ? MARKS[decimal] : shownMark(training)
  const own = shownMark(test) ?? (test.prefersPoint && !training.prefersPoint ? '.' : undefined)
  return own === usual ? undefined : own
}

function mappedRows(table: Table, convert: (row: RowView) => RowView): Table['rows'] {
  return function* () {
    for (const row of table.rows()) yield convert(row)
  }
}

/** With the training file's columns, in its order. */
export function alignedTable(
  training: Table,
  test: Table,
  { sources }: ColumnMatch,
  options: ReadOptions,
): Table {
  const own = ownMark(training, test, options)
  const aligned = (row: RowView): RowView => ({
    line: row.line,
    width: sources.length,
    text(index) {
      const source = sources[index]
      return typeof source === 'string' ? source : row.text(source)
    },
    padded(index) {
      const source = sources[index]
      return typeof source === 'string' ? undefined : row.padded?.(source)
    },
    number(index) {
      const source = sources[index]
      if (typeof source === 'string') return NaN
      const value = row.number(source)
      return own && Number.isNaN(value) ? parseWritten(row.text(source), own) : value
    },
  })
  const columns = training.columns.map(({ name }, at) => {
    const source = sources[at]
    return {
      name,
      declared: typeof source === 'string' ? undefined : test.columns[source].declared,
    }
  })
  return { ...test, columns, rows: mappedRows(test, aligned) }
}

/** With other texts in one column, and with `offset` added to the number of each line. */
export function relabelledRows(
  table: Table,
  column: number,
  renamed: Map<string, string>,
  offset: number,
): Table['rows'] {
  return mappedRows(table, (row) => ({
    line: row.line + offset,
    width: row.width,
    text(index) {
      const text = row.text(index)
      return index === column ? (renamed.get(canonical(text)) ?? text) : text
    },
    padded: (index) => row.padded?.(index),
    number: (index) => row.number(index),
  }))
}
