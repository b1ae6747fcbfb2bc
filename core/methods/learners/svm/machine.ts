import type { FitContext } from '#core/methods/fit-context'
import { dot, indices } from '#core/base/math'
import { takeFloats } from '#core/data/columns'
import { LINEAR, solveDual, type DualSolution } from '#core/methods/kernels/svm'
import { extent } from '../../kernels/scaling'
import { encodedWidth, takeEncoded, type Encoded } from '../encoding'
import { addTransposed, designOf, multiply, type Design } from '../linear/design'
import { solveLinear } from './interior-point'
import { WIDEST_DIRECT, type Boundary } from './model'

/** Decision values within this of each other differ by less than the solvers' tolerance. */
const FLAT = 1e-3

/** An SVM for two classes. */
export interface Machine {
  boundary: Boundary
  /** The training rows on or inside the margin, or on its wrong side. */
  support: Int32Array
  converged: boolean
}

export interface Solver {
  gamma: number
  maxIterations: number
}

/** The mean slope of the rows on the margin, or else the middle of what the others allow. */
function interceptOf({ betas, slopes }: DualSolution, signedCosts: Float64Array): number {
  let total = 0
  let free = 0
  let low = -Infinity
  let high = Infinity
  betas.forEach((beta, row) => {
    const canRise = beta < Math.max(signedCosts[row], 0)
    const canFall = beta > Math.min(signedCosts[row], 0)
    if (canRise) low = Math.max(low, slopes[row])
    if (canFall) high = Math.min(high, slopes[row])
    if (canRise && canFall) {
      total += slopes[row]
      free++
    }
  })
  return free > 0 ? total / free : (low + high) / 2
}

function dualMachine(training: Encoded, signedCosts: Float64Array, solver: Solver): Machine {
  const solution = solveDual(training, signedCosts, solver)
  const intercept = interceptOf(solution, signedCosts)
  const support = indices(training.rows).filter((row) => solution.betas[row] !== 0)
  const { numeric, nominal } = takeEncoded(training, support)
  const betas = takeFloats(solution.betas, support)
  const gamma = solver.gamma === LINEAR ? 'linear' : solver.gamma
  return {
    boundary: { form: 'vectors', gamma, vectors: { numeric, nominal }, betas, intercept },
    support,
    converged: solution.converged,
  }
}

/** A linear machine does not depend on where the origin lies, so the offsets move only its intercept. */
function listedMachine(design: Design, signedCosts: Float64Array, solver: Solver): Machine {
  const { offsets, ...entries } = design
  const solution = solveDual({ ...entries, places: entries.columns }, signedCosts, solver)
  const coefficients = new Float64Array(design.width)
  addTransposed(coefficients, entries, solution.betas)
  coefficients[design.width - 1] +=
    interceptOf(solution, signedCosts) + (offsets ? dot(offsets, coefficients) : 0)
  return {
    boundary: { form: 'plane', coefficients },
    support: indices(design.rows).filter((row) => solution.betas[row] !== 0),
    converged: solution.converged,
  }
}

function primalMachine(
  training: Encoded,
  signedCosts: Float64Array,
  solver: Solver,
  context: FitContext,
): Machine {
  const design = designOf(training)
  const { coefficients, converged } = solveLinear(design, signedCosts, solver.maxIterations)
  const decisions = multiply(design, coefficients)
  const { low, high } = extent(decisions)
  if (converged && high - low < FLAT) {
    context.note({ code: 'svm-flat' })
  }
  return {
    boundary: { form: 'plane', coefficients },
    support: indices(training.rows).filter(
      (row) => Math.sign(signedCosts[row]) * decisions[row] < 1 + FLAT,
    ),
    converged,
  }
}

/** `signedCosts` holds each row's C, negated for the negative class. None is 0. */
export function fitMachine(
  training: Encoded | Design,
  signedCosts: Float64Array,
  solver: Solver,
  context: FitContext,
): Machine {
  const machine =
    'starts' in training
      ? listedMachine(training, signedCosts, solver)
      : solver.gamma === LINEAR && encodedWidth(training) <= WIDEST_DIRECT
        ? primalMachine(training, signedCosts, solver, context)
        : dualMachine(training, signedCosts, solver)
  if (!machine.converged) {
    context.note({ code: 'svm-not-converged' })
  }
  return machine
}
