import { addScaled, dot } from '#core/base/math'
import type { LogisticLoss } from './logistic-loss'
import { preconditionerOf, type Preconditioner } from './preconditioner'
import { conjugateGradients, RESIDUAL_SHARE } from './solvers'

const MOST_STEPS = 200
const MOST_HALVINGS = 40
/** Done once a step promises less than this share of the loss. */
const TOLERANCE = 1e-10
/** What a step may leave undone, as a share of the loss, where that can be told. */
const NEGLIGIBLE = 1e-16
/** Far from the optimum, a step is solved only until this share of its residual's square is left. */
const ROUGHEST_SHARE = 0.1
/** After a step that promised less than this share of the loss, the Hessian hardly changes. */
const SETTLED = 1e-3
/** Armijo's rule: a step must deliver this share of what it promises. */
const SUFFICIENT_FALL = 1e-4

export interface Optimum {
  coefficients: Float64Array
  converged: boolean
}

interface Point {
  coefficients: Float64Array
  loss: number
}

function searchLine(
  loss: LogisticLoss,
  from: Point,
  uphill: Float64Array,
  promised: number,
): Point | undefined {
  for (let halvings = 0, length = 1; halvings < MOST_HALVINGS; halvings++, length /= 2) {
    const coefficients = from.coefficients.slice()
    addScaled(coefficients, -length, uphill)
    const tried = loss.moveTo(coefficients)
    if (tried < from.loss - SUFFICIENT_FALL * length * promised)
      return { coefficients, loss: tried }
  }
  return undefined
}

function newtonStep(
  loss: LogisticLoss,
  point: Point,
  gradient: Float64Array,
  { solve, isClose }: Preconditioner,
): Float64Array {
  if (isClose && loss.design.classes === 1) {
    // The square is then the Hessian or an estimate of it, which will do until the optimum is near.
    const rough = solve(gradient)
    if (dot(gradient, rough) > SETTLED * point.loss) return rough
  }
  const enoughOf = (size: number): number => {
    const share = Math.max(RESIDUAL_SHARE, Math.min(size / point.loss, ROUGHEST_SHARE))
    return Math.max(share * size, isClose ? NEGLIGIBLE * point.loss : 0)
  }
  return conjugateGradients((vector) => loss.hessianTimes(vector), solve, gradient, enoughOf)
}

function startingPoint(loss: LogisticLoss, guess: Float64Array | undefined): Point {
  const guessed = guess && { coefficients: guess, loss: loss.moveTo(guess) }
  if (guessed && guessed.loss < loss.atStart) return guessed
  return { coefficients: loss.start.slice(), loss: loss.moveTo(loss.start) }
}

/** Newton steps. The Hessian is never formed whole, so any width fits in memory. */
export function minimise(loss: LogisticLoss, guess?: Float64Array): Optimum {
  let point = startingPoint(loss, guess)
  let kept: Preconditioner | undefined
  for (let step = 0; step < MOST_STEPS; step++) {
    const gradient = loss.gradient(point.coefficients)
    const preconditioner = kept ?? preconditionerOf(loss)
    const uphill = newtonStep(loss, point, gradient, preconditioner)
    const promised = dot(gradient, uphill)
    if (promised <= TOLERANCE * point.loss) {
      addScaled(point.coefficients, -1, uphill)
      return { coefficients: point.coefficients, converged: true }
    }
    const isSettled = promised < SETTLED * point.loss
    kept = isSettled && preconditioner.isEstimated ? preconditioner : undefined
    const next = searchLine(loss, point, uphill, promised)
    if (!next) break
    point = next
  }
  return { coefficients: point.coefficients, converged: false }
}
