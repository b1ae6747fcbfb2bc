import { dot } from '#core/base/math'
import { choleskySolver } from '../linear/solvers'
import type { Pool } from './pool'
import { poolLoss, poolSlopes, type Evidence } from './pool-loss'

const MOST_STEPS = 100
const SHORTEST_STEP = 1e-10
/** Done once a step promises less than this share of the loss. */
const TOLERANCE = 1e-10
/** Where no member earns a weight: enough to keep the rows' order, and to stay near the classes' shares. */
const FAINT_TOTAL = 0.01

export function equalPool(members: number, present: number[], total = 1): Pool {
  const weights = new Float64Array(members).fill(total / members)
  return { weights, present, offsets: new Float64Array(present.length) }
}

function moved({ weights, present, offsets }: Pool, uphill: Float64Array, length: number): Pool {
  return {
    weights: weights.map((weight, at) => weight - length * uphill[at]),
    present,
    offsets: offsets.map((offset, at) => offset - length * uphill[weights.length + at]),
  }
}

/** Newton's method. The weights of the `fixed` members stay as they are. */
function minimise(start: Pool, held: Evidence, fixed: Iterable<number>): Pool {
  let [pool, loss] = [start, poolLoss(start, held)]
  for (let step = 0; step < MOST_STEPS; step++) {
    const { gradient, hessian } = poolSlopes(pool, held)
    const size = gradient.length
    // The solver holds an unknown with no curvature at 0. Only differences of offsets matter.
    for (const at of [...fixed, size - 1]) hessian[at * size + at] = 0
    const uphill = choleskySolver(hessian, size)(gradient)
    if (dot(gradient, uphill) <= TOLERANCE * loss) break
    for (let length = 1; ; length /= 2) {
      if (length < SHORTEST_STEP) return pool
      const tried = moved(pool, uphill, length)
      const triedLoss = poolLoss(tried, held)
      if (!(triedLoss < loss)) continue
      pool = tried
      loss = triedLoss
      break
    }
  }
  return pool
}

/**
 * While any weight is negative, the lowest one's member is dropped and the rest are fitted again.
 * `isInformed` is false where that leaves none.
 */
export function fitPool(held: Evidence, present: number[]): { pool: Pool; isInformed: boolean } {
  const members = held.evidence.length
  const dropped: number[] = []
  let pool = equalPool(members, present)
  while (dropped.length < members) {
    pool = minimise(pool, held, dropped)
    const lowest = Math.min(...pool.weights)
    if (lowest >= 0) return { pool, isInformed: true }
    const worst = pool.weights.indexOf(lowest)
    dropped.push(worst)
    pool = { ...pool, weights: pool.weights.with(worst, 0) }
  }
  const faint = equalPool(members, present, FAINT_TOTAL)
  return { pool: minimise(faint, held, dropped), isInformed: false }
}
