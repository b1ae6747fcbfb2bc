import { addScaled, dot } from '#core/base/math'

/** A pivot below this share of its diagonal entry is rounding error. */
const LOST_PIVOT = 1e-15
/** Of the residual's preconditioned square. */
const RESIDUAL_SHARE = 1e-6
const MOST_CONJUGATE_STEPS = 500

/**
 * Factorises a symmetric positive definite matrix in place, from its lower triangle, and gives
 * what solves it. An unknown whose pivot is lost to rounding is held at 0.
 */
export function choleskySolver(
  matrix: Float64Array,
  size: number,
): (right: Float64Array) => Float64Array {
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      const given = matrix[row * size + column]
      let rest = given
      for (let at = 0; at < column; at++) {
        rest -= matrix[row * size + at] * matrix[column * size + at]
      }
      if (column < row) matrix[row * size + column] = rest / matrix[column * size + column]
      else matrix[row * size + row] = rest > LOST_PIVOT * given ? Math.sqrt(rest) : Infinity
    }
  }
  return (right) => {
    const solution = right.slice()
    for (let row = 0; row < size; row++) {
      for (let at = 0; at < row; at++) solution[row] -= matrix[row * size + at] * solution[at]
      solution[row] /= matrix[row * size + row]
    }
    for (let row = size - 1; row >= 0; row--) {
      solution[row] /= matrix[row * size + row]
      for (let at = 0; at < row; at++) solution[at] -= matrix[row * size + at] * solution[row]
    }
    return solution
  }
}

/** Roughly solves A·x = right, for a positive definite A known by its products and its diagonal. */
export function conjugateGradients(
  times: (vector: Float64Array) => Float64Array,
  diagonal: Float64Array,
  right: Float64Array,
): Float64Array {
  const solution = new Float64Array(right.length)
  const residual = right.slice()
  const precondition = (): Float64Array =>
    residual.map((value, at) => (diagonal[at] > 0 ? value / diagonal[at] : 0))
  let direction = precondition()
  let size = dot(residual, direction)
  const enough = RESIDUAL_SHARE * size
  for (let step = 0; step < MOST_CONJUGATE_STEPS && size > enough; step++) {
    const product = times(direction)
    const curvature = dot(direction, product)
    if (!(curvature > 0)) break
    addScaled(solution, size / curvature, direction)
    addScaled(residual, -size / curvature, product)
    const next = precondition()
    const nextSize = dot(residual, next)
    addScaled(next, nextSize / size, direction)
    direction = next
    size = nextSize
  }
  return solution
}
