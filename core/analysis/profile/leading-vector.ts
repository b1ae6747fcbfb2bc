import { addScaled, dot } from '#core/base/math'
import type { Random } from '#core/base/random'

/** Multiplies a vector by a symmetric matrix that has no negative eigenvalue. */
export type Operator = (vector: Float64Array) => Float64Array

const MOST_STEPS = 48
const SQUARINGS = 40
/** A vector this short is rounding error: the matrices here have a trace of 1 or more. */
const NEGLIGIBLE = 1e-9

/** What is left of `vector` at right angles to `basis`, at length 1. Null if nothing is. */
function orthonormal(vector: Float64Array, basis: Float64Array[]): Float64Array | null {
  const rest = vector.slice()
  // Twice, because once leaves too much behind when most of the vector cancels.
  for (const other of [...basis, ...basis]) addScaled(rest, -dot(rest, other), other)
  const length = Math.sqrt(dot(rest, rest))
  return length > NEGLIGIBLE ? rest.map((value) => value / length) : null
}

/** A small matrix's leading eigenvector: squared again and again, its rows all turn that way. */
function leadingRow(matrix: Float64Array[]): Float64Array {
  let power = matrix
  for (let step = 0; step < SQUARINGS; step++) {
    const rows = power
    const size = rows.reduce((total, row) => total + dot(row, row), 0)
    power = rows.map((row) => row.map((_, column) => dot(row, rows[column]) / size))
  }
  return power.reduce((longest, row) => (dot(row, row) > dot(longest, longest) ? row : longest))
}

/**
 * The leading unit eigenvector at right angles to those `found`, by Lanczos's method, which never
 * forms the matrix. All zeros if no eigenvalue above 0 is left.
 */
export function leadingVector(
  multiply: Operator,
  size: number,
  found: Float64Array[],
  random: Random,
): Float64Array {
  const basis: Float64Array[] = []
  const images: Float64Array[] = []
  const start = new Float64Array(size).map(() => random.float() - 0.5)
  let next = orthonormal(multiply(start), found)
  while (next && basis.length < MOST_STEPS) {
    const image = multiply(next)
    basis.push(next)
    images.push(image)
    next = orthonormal(image, [...found, ...basis])
  }
  const leading = new Float64Array(size)
  if (basis.length === 0) return leading
  const small = basis.map((vector) => Float64Array.from(images, (image) => dot(vector, image)))
  leadingRow(small).forEach((weight, index) => addScaled(leading, weight, basis[index]))
  return orthonormal(leading, found) ?? leading.fill(0)
}
