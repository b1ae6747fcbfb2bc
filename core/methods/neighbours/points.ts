import type { CellLists } from '#core/data/non-zero-cells'

/**
 * Rows as the neighbour search sees them: by column, with nothing missing. The squared distance of
 * two rows is the sum, in column order, of their squared numeric differences and then of `mismatch`
 * for each nominal column in which they differ.
 */
export interface Points {
  numeric: Float64Array[]
  nominal: Int32Array[]
  mismatch: number
  /** Of mostly-zero rows. A search uses it, so that `numeric` is not written out unless it is read. */
  listed?: ListedPoints
}

export interface ListedPoints {
  count: number
  /** What each axis has in the rows that it does not list. */
  usual: Float64Array
  /** By axis. A cell's place is its position in `rows`. */
  cellsOf(rows: Int32Array): CellLists
}

export type Axis = Float64Array | Int32Array

export function axesOf({ numeric, nominal }: Points): Axis[] {
  return [...numeric, ...nominal]
}

/** The population variance of `values` at `rows`. */
export function variance(values: Float64Array, rows: Int32Array): number {
  // Measured from the first value, so that a constant column gives exactly 0.
  const origin = values[rows[0]]
  let total = 0
  let squares = 0
  for (let index = 0; index < rows.length; index++) {
    const offset = values[rows[index]] - origin
    total += offset
    squares += offset * offset
  }
  return Math.max(0, squares - (total * total) / rows.length) / rows.length
}

/** `k` entries for each query in turn: nearest first, and of equally near rows the lowest. */
export interface Neighbours {
  k: number
  rows: Int32Array
  squaredDistances: Float64Array
}

export function tooFewCandidates(k: number, candidates: number): RangeError {
  return new RangeError(`Cannot find ${k} neighbours among ${candidates} candidates.`)
}
