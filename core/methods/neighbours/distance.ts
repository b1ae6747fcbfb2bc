import type { Points } from './points'

/** Between two rows. It equals what a search reports, to the bit. */
export function squaredDistance(points: Points, row: number, other: number): number {
  const { numeric, nominal, mismatch } = points
  let total = 0
  for (let axis = 0; axis < numeric.length; axis++) {
    const gap = numeric[axis][row] - numeric[axis][other]
    total += gap * gap
  }
  for (let axis = 0; axis < nominal.length; axis++) {
    if (nominal[axis][row] !== nominal[axis][other]) total += mismatch
  }
  return total
}

function addSquaredGaps(
  values: Float64Array,
  rows: Int32Array,
  other: number,
  distances: Float64Array,
): void {
  const origin = values[other]
  for (let index = 0; index < rows.length; index++) {
    const gap = values[rows[index]] - origin
    distances[index] += gap * gap
  }
}

function addMismatches(
  codes: Int32Array,
  rows: Int32Array,
  other: number,
  mismatch: number,
  distances: Float64Array,
): void {
  const own = codes[other]
  for (let index = 0; index < rows.length; index++) {
    if (codes[rows[index]] !== own) distances[index] += mismatch
  }
}

/** Fills `distances` with `squaredDistance` from each of `rows` to `other`, a column at a time. */
export function squaredDistancesTo(
  { numeric, nominal, mismatch }: Points,
  rows: Int32Array,
  other: number,
  distances: Float64Array,
): void {
  distances.fill(0, 0, rows.length)
  // With the long loops in here, V8 throws their code away whenever a list of columns changes kind.
  for (const values of numeric) addSquaredGaps(values, rows, other, distances)
  for (const codes of nominal) addMismatches(codes, rows, other, mismatch, distances)
}
