// A table past `MOST_CELLS` is vast: it can be held only because its zeros are not.

/** At eight bytes each, a data set and two copies of it fit in 4 GB. */
export const MOST_CELLS = 150_000_000
/** The zeros take no memory, but checking and hashing them takes time. */
const MOST_CELLS_WITH_ZEROS = 1_000_000_000

/** With a larger share of other cells, going through a list of them gains little. */
export const MOST_NON_ZERO_SHARE = 1 / 8
/** With fewer columns, copying a fold's zeros takes no time worth saving. */
export const FEWEST_LAZY_COLUMNS = 1000

export const isVast = (rows: number, columns: number): boolean => rows * columns > MOST_CELLS

/** Of a table with so many columns, if nearly all its cells are 0. */
export function mostCells(columns: number): number {
  return columns > FEWEST_LAZY_COLUMNS ? MOST_CELLS_WITH_ZEROS : MOST_CELLS
}
