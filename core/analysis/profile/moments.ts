/** Of the cells that are not missing. `low` exceeds `high` if there are none. */
export interface Extent {
  low: number
  high: number
  missing: number
}

/** Rows to a call. V8 compiles a loop that runs only a few dozen times, however long, far worse. */
const BLOCK_ROWS = 2048

function widen(extent: Extent, values: Float64Array): void {
  let { low, high, missing } = extent
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (value < low) low = value
    if (value > high) high = value
    missing += Number(Number.isNaN(value))
  }
  extent.low = low
  extent.high = high
  extent.missing = missing
}

export function extentOf(values: Float64Array): Extent {
  const extent = { low: Infinity, high: -Infinity, missing: 0 }
  for (let row = 0; row < values.length; row += BLOCK_ROWS) {
    widen(extent, values.subarray(row, row + BLOCK_ROWS))
  }
  return extent
}

/** Half, because the range of two finite numbers can overflow. Not above 0 for a constant column. */
export function halfRange({ low, high }: Extent): number {
  return high / 2 - low / 2
}

/** Where `value` lies in the extent, from 0 to 1. */
export function positionIn(extent: Extent, value: number): number {
  return (value / 2 - extent.low / 2) / halfRange(extent)
}

/** Sums of offsets from `origin`, in units of twice `unit`. */
type Sums = Record<'origin' | 'unit' | 'count' | 'total' | 'squares', number>

function addUp(sums: Sums, values: Float64Array, rows: Int32Array): void {
  const { origin, unit } = sums
  let { count, total, squares } = sums
  for (let index = 0; index < rows.length; index++) {
    const offset = (values[rows[index]] / 2 - origin / 2) / unit
    if (Number.isNaN(offset)) continue
    count++
    total += offset
    squares += offset * offset
  }
  sums.count = count
  sums.total = total
  sums.squares = squares
}

/**
 * The mean and population variance of the known cells at `rows`, with the extent mapped to 0–1 so
 * that no square overflows. Both are NaN if no cell is known.
 */
export function momentsOf(
  values: Float64Array,
  rows: Int32Array,
  extent: Extent,
): { mean: number; variance: number } {
  let start = 0
  while (start < rows.length && Number.isNaN(values[rows[start]])) start++
  // Measured from the first value, so that equal values have a variance of exactly 0.
  const origin = values[rows[start]]
  const sums = { origin, unit: halfRange(extent), count: 0, total: 0, squares: 0 }
  for (let index = start; index < rows.length; index += BLOCK_ROWS) {
    addUp(sums, values, rows.subarray(index, index + BLOCK_ROWS))
  }
  const { count, total, squares } = sums
  return {
    mean: positionIn(extent, origin) + total / count,
    variance: Math.max(0, squares - (total * total) / count) / count,
  }
}
