import { indices } from '#core/base/math'
import { commonestAt } from './centres'
import { isMissing, missingMark, takeFloats, type Column } from './columns'
import { ListedColumn } from './listed-column'

/** Sorts `values` in place. NaN if there are none. */
export function median(values: Float64Array): number {
  if (values.length === 0) return NaN
  values.sort()
  const middle = values.length >> 1
  return values.length % 2 === 1 ? values[middle] : values[middle - 1] / 2 + values[middle] / 2
}

/** It spares sparse data a sort for each of its many columns. */
function isMostlyZero(values: Float64Array): boolean {
  let zeros = 0
  for (let at = 0; at < values.length; at++) if (values[at] === 0) zeros++
  return 2 * zeros > values.length
}

export function knownAmong(column: Column, rows: Int32Array): Int32Array {
  return hasMissing(column) ? rows.filter((row) => !isMissing(column, row)) : rows
}

/** The median or commonest category among `rows`. It is itself missing if all those cells are. */
export function typicalValue(column: Column, rows: Int32Array): number {
  const known = knownAmong(column, rows)
  if (column.kind === 'nominal') return commonestAt(column.values, known)
  const values = takeFloats(column.values, known)
  return isMostlyZero(values) ? 0 : median(values)
}

/** `typicalValue` of all rows. It leaves the zeros of a listed column unwritten. */
export function typicalOfAll(column: Column): number {
  const [listed, rows] = [ListedColumn.cellsOf(column), ListedColumn.rowsOf(column)]
  if (listed && 2 * (listed.end - listed.start) < rows) return 0
  return typicalValue(column, indices(rows))
}

export function hasMissing(column: Column): boolean {
  return column.values.includes(missingMark(column))
}

/** A column that lacks nothing is handed back as it is, and `typical` is then not called. */
export function imputed<Kind extends Column>(column: Kind, typical: () => number): Kind {
  if (!hasMissing(column)) return column
  const fill = typical()
  const values = column.values.slice()
  for (let row = 0; row < values.length; row++) if (isMissing(column, row)) values[row] = fill
  return { ...column, values }
}

/** `typicalValue`, found on first need: most columns are complete, and a median costs a sort. */
export function lazyTypicalValue(training: Column, rows: Int32Array): () => number {
  let fill: number | undefined
  return () => (fill ??= typicalValue(training, rows))
}

/**
 * Fills the missing cells of a column, or of the same column of other rows, with the typical value
 * of the training `rows`.
 */
export function fitImputer(
  training: Column,
  rows: Int32Array,
): <Kind extends Column>(column: Kind) => Kind {
  const typical = lazyTypicalValue(training, rows)
  return (column) => imputed(column, typical)
}
