// The linear SVM by Mehrotra's primal-dual interior-point method. Unlike SMO, it takes a few dozen
// steps whatever the units of the columns.
//
// It minimises ½|w|² + Σ C·ξ, where y·f(x) + ξ − 1 = s with ξ ≥ 0 and s ≥ 0. The multiplier of s is
// α and that of ξ is μ = C − α. At the optimum w = Σ α·y·x, Σ α·y = 0 and α·s = μ·ξ = 0.
import { addScaled, dot } from '#core/base/math'
import { addTransposed, multiply, weightedGram } from '../linear/design'
import type { Design } from '../linear/design'
import { choleskySolver } from '../linear/solvers'

const MOST_STEPS = 300
/** Of the duality gap against the objective. */
const TOLERANCE = 1e-9
/** A step goes this share of the way to the nearest bound. */
const CAUTION = 0.99
const BOUNDED = ['alpha', 'mu', 's', 'xi'] as const

/** A point or a direction. The intercept is the last coefficient; the rest have an entry a row. */
type Point = Record<(typeof BOUNDED)[number] | 'coefficients', Float64Array>

/** The Newton direction toward α·s = μ·ξ = `target`, corrected for the products in `trial`. */
type Newton = (target: number, trial?: Point) => Point

function newtonAt(design: Design, signs: Float64Array, point: Point): Newton {
  const { rows, width } = design
  const { coefficients, alpha, mu, s, xi } = point
  const weights = new Float64Array(rows)
  for (let row = 0; row < rows; row++) weights[row] = 1 / (xi[row] / mu[row] + s[row] / alpha[row])
  const matrix = weightedGram(design, weights)
  for (let column = 0; column < width - 1; column++) matrix[column * width + column] += 1
  const solve = choleskySolver(matrix, width)
  const decisions = multiply(design, coefficients)

  return (target, trial) => {
    const [dAlpha, dMu, dS, dXi, pull] = Array.from({ length: 5 }, () => new Float64Array(rows))
    // First each row's moves as if the coefficients stood still.
    for (let row = 0; row < rows; row++) {
      dS[row] = (target - (trial ? trial.alpha[row] * trial.s[row] : 0)) / alpha[row] - s[row]
      dXi[row] = (target - (trial ? trial.mu[row] * trial.xi[row] : 0)) / mu[row] - xi[row]
      const shortfall = 1 + s[row] + dS[row] - xi[row] - dXi[row] - signs[row] * decisions[row]
      dAlpha[row] = weights[row] * shortfall
      pull[row] = signs[row] * (alpha[row] + dAlpha[row])
    }
    const right = coefficients.map((value, column) => (column < width - 1 ? -value : 0))
    addTransposed(right, design, pull)
    const move = solve(right)
    const shifts = multiply(design, move)
    for (let row = 0; row < rows; row++) {
      dAlpha[row] -= weights[row] * signs[row] * shifts[row]
      dMu[row] = -dAlpha[row]
      dS[row] -= (s[row] * dAlpha[row]) / alpha[row]
      dXi[row] += (xi[row] * dAlpha[row]) / mu[row]
    }
    return { coefficients: move, alpha: dAlpha, mu: dMu, s: dS, xi: dXi }
  }
}

/** The longest step, up to 1, that keeps everything positive. NaN if the direction is not finite. */
function stepLength(point: Point, direction: Point): number {
  let length = 1 / CAUTION
  for (const name of BOUNDED) {
    const [values, moves] = [point[name], direction[name]]
    for (let row = 0; row < values.length; row++) {
      if (!(values[row] + length * moves[row] >= 0)) length = -values[row] / moves[row]
    }
  }
  return CAUTION * length
}

function crossGap(multipliers: Point, slacks: Point): number {
  return dot(multipliers.alpha, slacks.s) + dot(multipliers.mu, slacks.xi)
}

/** A trial aimed straight at the optimum shows how bold the real direction can be. */
function chooseDirection(newton: Newton, point: Point): Point {
  const gap = crossGap(point, point)
  const trial = newton(0)
  const length = stepLength(point, trial)
  const kept = 1 - length + (length * length * crossGap(trial, trial)) / gap
  return newton((kept * kept * kept * gap) / (2 * point.s.length), trial)
}

/** `signedCosts` holds each row's C, negated for the negative class. None is 0. */
export function solveLinear(
  design: Design,
  signedCosts: Float64Array,
  maxIterations: number,
): { coefficients: Float64Array; converged: boolean } {
  const signs = signedCosts.map(Math.sign)
  const costs = signedCosts.map(Math.abs)
  const coefficients = new Float64Array(design.width)
  const w = coefficients.subarray(0, -1)
  const point: Point = {
    coefficients,
    alpha: costs.map((cost) => cost / 2),
    mu: costs.map((cost) => cost / 2),
    s: new Float64Array(design.rows).fill(1),
    xi: new Float64Array(design.rows).fill(2),
  }
  // The share of the start's error in w = Σ α·y·x that remains.
  let infeasible = 1
  for (let step = 0; step < Math.min(maxIterations, MOST_STEPS); step++) {
    const direction = chooseDirection(newtonAt(design, signs, point), point)
    const length = stepLength(point, direction)
    if (!(length > 0)) break
    for (const name of [...BOUNDED, 'coefficients'] as const) {
      addScaled(point[name], length, direction[name])
    }
    infeasible *= 1 - length
    const objective = dot(w, w) / 2 + dot(costs, point.xi)
    if (infeasible < TOLERANCE && crossGap(point, point) < TOLERANCE * objective) {
      return { coefficients, converged: true }
    }
  }
  return { coefficients, converged: false }
}
