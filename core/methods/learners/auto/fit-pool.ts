// Fits the pool's weights and offsets to the held-out log loss, with a pull toward equal weights.
import { dot, ln } from '#core/base/math'
import { classCounts } from '#core/data/rows'
import { choleskySolver } from '../linear/solvers'
import type { HeldOut } from './held-out'
import { pooledShares, type Pool } from './pool'

/** A few rare rows cannot move the weights far against this, and a few hundred can. */
const SHRINKAGE = 4

interface WeightedHeldOut extends HeldOut {
  classes: string[]
  /** How many training rows a held-out row of each class stands for. */
  rowWeights: number[]
}

/** By the weights, then by the offsets. The Hessian is the lower triangle of a row-major square. */
interface Slopes {
  gradient: Float64Array
  hessian: Float64Array
}

/**
 * For a row of each class, the shares to aim at. As in Platt scaling they stop short of 0 and 1,
 * so that classes which the members part perfectly still give finite weights.
 */
function targetsOf(held: WeightedHeldOut, present: number[]): number[][] {
  return classCounts(held).map((count, own) => {
    const doubt = 1 / (count * held.rowWeights[own] + 2)
    return present.map((label) => (label === own ? 1 - doubt : doubt / (present.length - 1)))
  })
}

function poolLoss(pool: Pool, held: WeightedHeldOut): number {
  const { weights, present } = pool
  const classCount = held.classes.length
  const shares = pooledShares(pool, held.logScores, classCount)
  const targets = targetsOf(held, present)
  let loss = 0
  for (const weight of weights) {
    const excess = weight - 1 / weights.length
    loss += (SHRINKAGE * excess * excess) / 2
  }
  held.labels.forEach((own, row) => {
    present.forEach((label, at) => {
      loss -= held.rowWeights[own] * targets[own][at] * ln(shares[row * classCount + label])
    })
  })
  return loss
}

function poolSlopes(pool: Pool, held: WeightedHeldOut): Slopes {
  const { weights, present } = pool
  const { logScores, labels, rowWeights } = held
  const [classCount, members] = [held.classes.length, weights.length]
  const size = members + present.length
  const shares = pooledShares(pool, logScores, classCount)
  const targets = targetsOf(held, present)
  const [gradient, hessian] = [new Float64Array(size), new Float64Array(size * size)]
  weights.forEach((weight, member) => {
    gradient[member] = SHRINKAGE * (weight - 1 / members)
    hessian[member * size + member] = SHRINKAGE
  })
  // A row's curvature is the covariance, under its shares, of what the coefficients multiply.
  const means = new Float64Array(size)
  for (let row = 0; row < labels.length; row++) {
    const rowWeight = rowWeights[labels[row]]
    means.fill(0)
    for (let at = 0; at < present.length; at++) {
      const [cell, offset] = [row * classCount + present[at], members + at]
      const mass = rowWeight * shares[cell]
      const error = mass - rowWeight * targets[labels[row]][at]
      for (let member = 0; member < members; member++) {
        const value = logScores[member][cell]
        gradient[member] += error * value
        means[member] += shares[cell] * value
        hessian[offset * size + member] += mass * value
        for (let other = 0; other <= member; other++) {
          hessian[member * size + other] += mass * value * logScores[other][cell]
        }
      }
      gradient[offset] += error
      means[offset] = shares[cell]
      hessian[offset * size + offset] += mass
    }
    for (let one = 0; one < size; one++) {
      for (let other = 0; other <= one; other++) {
        hessian[one * size + other] -= rowWeight * means[one] * means[other]
      }
    }
  }
  return { gradient, hessian }
}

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
function minimise(start: Pool, held: WeightedHeldOut, fixed: Iterable<number>): Pool {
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
export function fitPool(
  held: WeightedHeldOut,
  present: number[],
): { pool: Pool; isInformed: boolean } {
  const members = held.logScores.length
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
