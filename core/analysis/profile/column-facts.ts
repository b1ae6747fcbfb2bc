import { isMissing, MISSING_CODE, type Column } from '#core/data/columns'
import { ListedColumn } from '#core/data/listed-column'
import { rowsByClass, type LabelledRows } from '#core/data/rows'
import { extentOf, momentsOf, type Extent } from './moments'
import type { Profile } from './types'

export type ColumnFacts = Pick<
  Profile,
  | 'fisherRatio'
  | 'fisherInfinite'
  | 'fisherColumn'
  | 'constantColumns'
  | 'missingCells'
  | 'rowsWithMissingCells'
>

function codeExtent(codes: Int32Array): Extent {
  const extent = { low: Infinity, high: -Infinity, missing: 0 }
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row]
    if (code === MISSING_CODE) {
      extent.missing++
      continue
    }
    if (code < extent.low) extent.low = code
    if (code > extent.high) extent.high = code
  }
  return extent
}

/** NaN if either side has no known cell. */
function fisherRatio(values: Float64Array, sides: Int32Array[], extent: Extent): number {
  const [one, other] = sides.map((rows) => momentsOf(values, rows, extent))
  const gap = one.mean - other.mean
  return (gap * gap) / (one.variance + other.variance)
}

function markMissing(column: Column, incomplete: Uint8Array): void {
  for (let row = 0; row < incomplete.length; row++) {
    incomplete[row] |= Number(isMissing(column, row))
  }
}

/** What the columns show one at a time. `varying` holds those that are not constant. */
export function columnFacts(
  { features, labels }: LabelledRows,
  minority: number,
): { facts: ColumnFacts; varying: Column[] } {
  const sides = rowsByClass({
    labels: labels.map((label) => Number(label === minority)),
    classes: ['rest', 'minority'],
  })
  const incomplete = new Uint8Array(labels.length)
  const constantColumns: string[] = []
  const varying: Column[] = []
  let missingCells = 0
  let largest = -1
  let fisherColumn: string | null = null
  const read = ListedColumn.reader()
  for (const given of features) {
    const column = read(given)
    const extent = column.kind === 'numeric' ? extentOf(column.values) : codeExtent(column.values)
    missingCells += extent.missing
    if (extent.missing > 0) markMissing(column, incomplete)
    if (extent.high <= extent.low) {
      constantColumns.push(column.name)
      continue
    }
    varying.push(given)
    const ratio = column.kind === 'numeric' ? fisherRatio(column.values, sides, extent) : NaN
    if (ratio > largest) [largest, fisherColumn] = [ratio, column.name]
  }
  const facts = {
    fisherRatio: fisherColumn !== null && largest < Infinity ? largest : null,
    fisherInfinite: largest === Infinity,
    fisherColumn,
    constantColumns,
    missingCells,
    rowsWithMissingCells: missingCells > 0 ? incomplete.reduce((rows, mark) => rows + mark, 0) : 0,
  }
  return { facts, varying }
}
