import { addScaled, dot } from '#core/base/math'
import type { Evaluated, LogisticLoss } from './logistic-loss'
import { choleskySolver, conjugateGradients } from './solvers'

const MOST_STEPS = 200
const MOST_HALVINGS = 40
/** Done once a step promises less than this share of the loss. */
const TOLERANCE = 1e-10
/** Armijo's rule: a step must deliver this share of what it promises. */
const SUFFICIENT_FALL = 1e-4

function searchLine(
  loss: LogisticLoss,
  from: Evaluated,
  uphill: Float64Array,
  promised: number,
): Evaluated | undefined {
  for (let halvings = 0, length = 1; halvings < MOST_HALVINGS; halvings++, length /= 2) {
    const coefficients = from.coefficients.slice()
    addScaled(coefficients, -length, uphill)
    const tried = loss.evaluate(coefficients)
    if (tried.loss < from.loss - SUFFICIENT_FALL * length * promised) return tried
  }
  return undefined
}

function newtonStep(loss: LogisticLoss, point: Evaluated, gradient: Float64Array): Float64Array {
  const hessian = loss.smallHessian(point)
  const exact = hessian && choleskySolver(hessian, gradient.length)(gradient)
  // An unknown that rounding lost is held at 0, which could pass for convergence.
  if (exact?.every((step, at) => Number.isFinite(step) && (step !== 0 || gradient[at] === 0))) {
    return exact
  }
  const times = loss.hessianTimes.bind(loss, point)
  return conjugateGradients(times, loss.hessianDiagonal(point), gradient)
}

/** Newton steps from 0. A large Hessian is never formed, so any width fits in memory. */
export function minimise(loss: LogisticLoss): { coefficients: Float64Array; converged: boolean } {
  let point = loss.evaluate(new Float64Array(loss.penalties.length))
  for (let step = 0; step < MOST_STEPS; step++) {
    const gradient = loss.gradient(point)
    const uphill = newtonStep(loss, point, gradient)
    const promised = dot(gradient, uphill)
    if (promised <= TOLERANCE * point.loss) {
      addScaled(point.coefficients, -1, uphill)
      return { coefficients: point.coefficients, converged: true }
    }
    const next = searchLine(loss, point, uphill, promised)
    if (!next) break
    point = next
  }
  return { coefficients: point.coefficients, converged: false }
}
