import type { ReadOptions } from '#core/data/options'
import { checkSize } from '../limits'
import { isBlank, type RowView, type Table } from '../table'
import { findTable, type RecordSource } from './find-table'

/** A sheet's rows, from its first. They may differ in length, and an empty row or cell may be absent. */
type Grid = readonly (readonly (string | number | undefined)[] | undefined)[]

/** By row and column, as `RowView.padded` gives them. Most rows are absent. */
export type PaddedCells = (string | undefined)[][]

function* gridRecords(
  grid: Grid,
  padded: PaddedCells,
  width: number,
  firstLine: number,
): Generator<RowView> {
  for (let line = firstLine; line <= grid.length; line++) {
    const cells = grid[line - 1]
    if (!cells?.length) continue
    const row: RowView = {
      line,
      width,
      text: (index) => String(cells[index] ?? '').trim(),
      padded: (index) => padded[line - 1]?.[index],
      number(index) {
        const cell = cells[index]
        return typeof cell === 'number' && Number.isFinite(cell) ? cell : NaN
      },
    }
    if (!isBlank(row)) yield row
  }
}

/** Finds the table in a sheet as in delimited text, and adds `header` and `skip` to `reading`. */
export function gridTable(
  fileName: string,
  grid: Grid,
  reading: Table['reading'],
  options: ReadOptions,
  padded: PaddedCells = [],
): Table {
  const width = grid.reduce((most, cells) => Math.max(most, cells?.length ?? 0), 0)
  const mostRows = (firstLine: number): number =>
    grid.slice(firstLine - 1).filter((cells) => cells?.length).length
  checkSize(fileName, mostRows(1) - 1, width)
  const source: RecordSource = {
    fileName,
    prefersPoint: false,
    reading,
    records: (firstLine) => gridRecords(grid, padded, width, firstLine),
    mostRows,
  }
  return findTable(source, options)
}
