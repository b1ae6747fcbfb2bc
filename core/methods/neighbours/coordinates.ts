// Where a column's cells stand on the axes of the Euclidean distance.
import { sum } from '#core/base/math'
import { MISSING_CODE, type Column, type NominalColumn } from '#core/data/columns'
import { rowPicker, type CellLists } from '#core/data/non-zero-cells'
import { classCounts, type LabelledRows } from '#core/data/rows'
import type { ListedPoints } from './points'
import { areSparse } from './sparse-points'

export type Scale = 'range' | 'none'

type Coordinates = (values: Column['values']) => Float64Array[]

export function numericCoordinates(training: Float64Array, scale: Scale): Coordinates {
  let low = Infinity
  let high = -Infinity
  for (let row = 0; row < training.length; row++) {
    if (training[row] < low) low = training[row]
    if (training[row] > high) high = training[row]
  }
  // Halves, because the range of two finite numbers can overflow.
  const halfRange = high / 2 - low / 2
  // A constant or empty column tells no training row from another.
  if (halfRange <= 0) return () => []
  return (values) => {
    if (scale === 'none' && values instanceof Float64Array) return [values]
    const scaled = new Float64Array(values.length)
    for (let row = 0; row < values.length; row++) {
      scaled[row] = (values[row] / 2 - low / 2) / halfRange
    }
    return [scaled]
  }
}

/** The value difference metric: a category stands at the shares of the classes among its rows. */
export function classShareCoordinates(training: NominalColumn, data: LabelledRows): Coordinates {
  if (training.values[0] === MISSING_CODE) return () => []
  const counts = data.classes.map(() => new Float64Array(training.categories.length))
  training.values.forEach((code, row) => counts[data.labels[row]][code]++)
  const totals = training.categories.map((_, code) => sum(counts.map((own) => own[code])))
  const shares = classCounts(data).map((size, label) =>
    counts[label].map((count, code) =>
      totals[code] > 0 ? count / totals[code] : size / data.labels.length,
    ),
  )
  // Of two classes, one's share says it all.
  const telling = shares.length === 2 ? shares.slice(1) : shares
  return (codes) => telling.map((share) => new Float64Array(codes).map((code) => share[code]))
}

/** The axes of `numericCoordinates` from the lists of `count` complete rows, if they `areSparse`. */
export function listedPoints(
  byColumn: CellLists,
  count: number,
  scale: Scale,
): ListedPoints | null {
  const starts = [0]
  const usual: number[] = []
  const places = new Int32Array(byColumn.places.length)
  const values = new Float64Array(places.length + 1)
  for (let column = 0; column < byColumn.starts.length - 1; column++) {
    const [from, to] = [byColumn.starts[column], byColumn.starts[column + 1]]
    const start = starts[usual.length]
    // The last cell stands for the rows that are not listed.
    const cells = values.subarray(start, start + to - from + 1)
    cells.set(byColumn.values.subarray(from, to))
    cells[to - from] = to - from < count ? 0 : cells[0]
    for (const axis of numericCoordinates(cells, scale)(cells)) {
      cells.set(axis)
      places.set(byColumn.places.subarray(from, to), start)
      usual.push(axis[to - from])
      starts.push(start + to - from)
    }
  }
  const used = places.subarray(0, starts[usual.length])
  const byAxis = { starts: Int32Array.from(starts), places: used, values }
  if (!areSparse(byAxis, count)) return null
  return { count, usual: Float64Array.from(usual), cellsOf: rowPicker(byAxis, count) }
}
