// A matrix that is near the Hessian and easy to solve: for each class a square of the dense
// columns, where they are few enough, and otherwise the diagonal. It decides how fast the optimum
// is reached, and not where it lies.
import { addScaled } from '#core/base/math'
import type { LogisticLoss } from './logistic-loss'
import { choleskySolver, diagonalSolver, type Solver } from './solvers'

/** A square is estimated from at least this many rows for each of its columns. */
const SAMPLED_ROWS_A_COLUMN = 64

export interface Preconditioner {
  solve: Solver
  /** Whether the squares cover every column, so that a small residual means a small error. */
  isClose: boolean
  /** Whether there are so many rows that the squares are estimates. */
  isEstimated: boolean
}

/** Undefined where rounding loses an unknown, which would then be held at 0 for ever. */
function squareSolver(
  loss: LogisticLoss,
  label: number,
  diagonal: Float64Array,
  mostRows: number,
): Solver | undefined {
  const { kernel, denseWidth: size, width } = loss.design
  kernel.run.sampleGram(label, mostRows)
  const square = kernel.views.gram.slice()
  for (let at = 0; at < size; at++) {
    // The sample may have missed the few rows in which a column is large.
    const sampled = square[at * size + at] + loss.penalties[at]
    square[at * size + at] = Math.max(sampled, diagonal[label * width + at])
  }
  const solve = choleskySolver(square, size)
  for (let at = 0; at < size; at++) if (square[at * size + at] === Infinity) return undefined
  return solve
}

/**
 * Shifting every class alike changes no share, so the optimum's coefficients sum to 0 over the
 * classes. The loss is nearly flat along such shifts, and keeping out of them spares many steps.
 */
function withoutCommonShift(vector: Float64Array, classes: number): Float64Array {
  if (classes === 1) return vector
  const width = vector.length / classes
  const totals = new Float64Array(width)
  for (let at = 0; at < vector.length; at += width) addScaled(totals, 1, vector.subarray(at))
  const level = vector.slice()
  for (let at = 0; at < vector.length; at += width) {
    addScaled(level.subarray(at, at + width), -1 / classes, totals)
  }
  return level
}

export function preconditionerOf(loss: LogisticLoss): Preconditioner {
  const { rows, classes, width, denseWidth, gram } = loss.design
  const hasGram = gram === 'columns'
  // The second amount costs about as much as one product with the design.
  const mostRows = Math.max(SAMPLED_ROWS_A_COLUMN * denseWidth, Math.ceil((2 * rows) / denseWidth))
  const diagonal = loss.hessianDiagonal()
  const byDiagonal = diagonalSolver(diagonal)
  const squares = Array.from({ length: hasGram ? classes : 0 }, (_, label) =>
    squareSolver(loss, label, diagonal, mostRows),
  )
  return {
    solve(given) {
      const right = withoutCommonShift(given, classes)
      const solution = byDiagonal(right)
      squares.forEach((solve, label) => {
        const start = label * width
        if (solve) solution.set(solve(right.subarray(start, start + denseWidth)), start)
      })
      return withoutCommonShift(solution, classes)
    },
    isClose: hasGram && width === denseWidth && squares.every(Boolean),
    isEstimated: hasGram && rows > mostRows,
  }
}
