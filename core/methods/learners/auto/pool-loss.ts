// What the pool's weights and offsets minimise: the held-out log loss, and a pull toward equal weights.
import { ln } from '#core/base/math'
import { classCounts } from '#core/data/rows'
import type { HeldOut } from './held-out'
import { pooledShares, type Pool } from './pool'

/** A few rare rows cannot move the weights far against this, and a few hundred can. */
const SHRINKAGE = 4

export interface Evidence extends HeldOut {
  classes: string[]
  /** How many training rows a held-out row of each class stands for. */
  rowWeights: number[]
}

/** By the weights, then by the offsets. The Hessian is the lower triangle of a row-major square. */
export interface Slopes {
  gradient: Float64Array
  hessian: Float64Array
}

/**
 * For a row of each class, the shares to aim at. As in Platt scaling they stop short of 0 and 1,
 * so that classes which the members part perfectly still give finite weights.
 */
function targetsOf(held: Evidence, present: number[]): number[][] {
  return classCounts(held).map((count, own) => {
    const doubt = 1 / (count * held.rowWeights[own] + 2)
    return present.map((label) => (label === own ? 1 - doubt : doubt / (present.length - 1)))
  })
}

export function poolLoss(pool: Pool, held: Evidence): number {
  const { weights, present } = pool
  const classCount = held.classes.length
  const shares = pooledShares(pool, held.evidence, classCount)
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

export function poolSlopes(pool: Pool, held: Evidence): Slopes {
  const { weights, present } = pool
  const { evidence, labels, rowWeights } = held
  const [classCount, members] = [held.classes.length, weights.length]
  const size = members + present.length
  const shares = pooledShares(pool, evidence, classCount)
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
        const value = evidence[member][cell]
        gradient[member] += error * value
        means[member] += shares[cell] * value
        hessian[offset * size + member] += mass * value
        for (let other = 0; other <= member; other++) {
          hessian[member * size + other] += mass * value * evidence[other][cell]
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
