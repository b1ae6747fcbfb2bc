// The labels of a table's rows, for work that must be done before the data set is built.
import type { NominalColumn } from '#core/data/columns'
import type { ReadOptions } from '#core/data/options'
import { classBuilder, classGaps } from './class-labels'
import type { ColumnChoice } from './column-choice'
import { MissingCells } from './columns/missing'
import { without } from './columns/numbers-in-text'
import { checkSize } from './limits'
import type { Table } from './table'

/** One value for every row. `buildDataset` leaves out those where it is missing. */
export function classCells(
  table: Table,
  choice: ColumnChoice,
  options: ReadOptions,
): NominalColumn {
  checkSize(table.fileName, table.rowLimit, table.columns.length)
  const context = {
    fileName: table.fileName,
    missing: new MissingCells(options.missing),
    lines: new Int32Array(table.rowLimit),
    held: { categories: 0, characters: 0 },
  }
  const builder = classBuilder(table, choice, context)
  let rows = 0
  for (const row of table.rows()) {
    context.lines[rows] = row.line
    builder.add(row, choice.classIndex, rows++)
  }
  const gaps = classGaps(table, choice, builder.seen())
  return without(builder.finish(rows), (label) => gaps.includes(label))
}

/** A header may declare more. */
export function labelsIn({ categories, values }: NominalColumn): string[] {
  const used = new Set(values)
  return categories.filter((_, code) => used.has(code))
}
