import type { CellLists } from '#core/data/non-zero-cells'
import { axesOf, type Axis, type Points } from './points'

/** Points of which most cells have their axis's usual value, which is what 0 was scaled to. */
export interface SparsePoints {
  count: number
  /** The other cells, by axis. The numeric axes come first. */
  cells: CellLists
  usual: Float64Array
  numericAxes: number
  mismatch: number
}

const FEWEST_AXES = 128
/** A product of two listed cells takes about as long as screening this many axes of a dense row. */
const AXES_TO_A_PRODUCT = 256
const SAMPLE_ROWS = 9

/** The share of all pairs of rows in which both have a listed cell on one axis. */
function sharedShare(listed: number, count: number): number {
  return (listed / count) * (listed / count)
}

/** Whether a search is faster through these lists by axis than through whole rows. */
export function areSparse({ starts }: CellLists, count: number): boolean {
  const axes = starts.length - 1
  let products = 0
  for (let axis = 0; axis < axes; axis++) {
    products += sharedShare(starts[axis + 1] - starts[axis], count)
  }
  return axes >= FEWEST_AXES && products * AXES_TO_A_PRODUCT <= axes
}

/** The value of most of a sample, if there is one, by Boyer and Moore's vote. */
function usualValue(axis: Axis, rows: Int32Array): number {
  let usual = 0
  let lead = 0
  for (let index = 0; index < SAMPLE_ROWS; index++) {
    const value = axis[rows[Math.floor((index * rows.length) / SAMPLE_ROWS)]]
    if (lead === 0) usual = value
    lead += value === usual ? 1 : -1
  }
  return usual
}

function countUnusual(axis: Axis, rows: Int32Array, usual: number): number {
  let count = 0
  for (let index = 0; index < rows.length; index++) if (axis[rows[index]] !== usual) count++
  return count
}

/** The cells of `rows` that are not `usual`, by axis. A cell's place is its position in `rows`. */
export function unusualCells(points: Points, rows: Int32Array, usual: Float64Array): CellLists {
  if (points.listed?.usual === usual) return points.listed.cellsOf(rows)
  const starts = new Int32Array(usual.length + 1)
  const places: number[] = []
  const values: number[] = []
  axesOf(points).forEach((axis, at) => {
    const own = usual[at]
    for (let index = 0; index < rows.length; index++) {
      if (axis[rows[index]] === own) continue
      places.push(index)
      values.push(axis[rows[index]])
    }
    starts[at + 1] = places.length
  })
  return { starts, places: new Int32Array(places), values: new Float64Array(values) }
}

/** Null unless they `areSparse`. Dense points are found out after a few axes. */
export function asSparse(points: Points, rows: Int32Array): SparsePoints | null {
  if (rows.length === 0) return null
  if (points.listed) {
    const { usual } = points.listed
    const cells = points.listed.cellsOf(rows)
    return { count: rows.length, cells, usual, numericAxes: usual.length, mismatch: 0 }
  }
  const axes = axesOf(points)
  if (axes.length < FEWEST_AXES) return null
  const usual = new Float64Array(axes.length)
  let products = 0
  for (const [at, axis] of axes.entries()) {
    usual[at] = usualValue(axis, rows)
    products += sharedShare(countUnusual(axis, rows, usual[at]), rows.length)
    if (products * AXES_TO_A_PRODUCT > axes.length) return null
  }
  const { numeric, mismatch } = points
  const cells = unusualCells(points, rows, usual)
  return { count: rows.length, cells, usual, numericAxes: numeric.length, mismatch }
}
