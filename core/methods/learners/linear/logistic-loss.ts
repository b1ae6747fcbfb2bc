import { exp, ln } from '#core/base/math'
import { addTransposed, multiply, weightedGram, type Design } from './design'

/** Up to this width, forming the Hessian costs less than the products that would stand in for it. */
const MOST_WHOLE_WIDTH = 64

/**
 * The logits of each class. The coefficients hold a block of `design.width` for each class, except
 * that the first of two classes has none and its logits are 0.
 */
export function logitsOf(design: Design, coefficients: Float64Array): Float64Array[] {
  const logits = blocksOf(coefficients, design.width).map((block) => multiply(design, block))
  return logits.length === 1 ? [new Float64Array(design.rows), ...logits] : logits
}

function blocksOf(vector: Float64Array, width: number): Float64Array[] {
  return Array.from({ length: vector.length / width }, (_, block) =>
    vector.subarray(block * width, (block + 1) * width),
  )
}

export interface Evaluated {
  coefficients: Float64Array
  loss: number
  /** A column for each class. */
  shares: Float64Array[]
}

/** Σ cost · cross-entropy, plus half the squared coefficients other than the intercepts. */
export class LogisticLoss {
  /** What each coefficient's square is multiplied by. */
  readonly penalties: Float64Array
  private readonly squared: Design
  private readonly firstFitted: number

  /** `targets` count from 0 to `classCount` − 1. `strengths` has each column's penalty. */
  constructor(
    private readonly design: Design,
    private readonly targets: Int32Array,
    private readonly costs: Float64Array,
    classCount: number,
    strengths: number[],
  ) {
    const { width, values } = design
    this.firstFitted = classCount === 2 ? 1 : 0
    this.squared = { ...design, values: values.map((value) => value * value) }
    this.penalties = new Float64Array((classCount - this.firstFitted) * width).fill(1)
    for (const block of blocksOf(this.penalties, width)) block.set(strengths)
    // Shifting every intercept alike changes no share, so penalising the first class's only picks
    // one of the equal optima, and keeps the Hessian regular.
    for (const block of blocksOf(this.penalties, width).slice(1 - classCount)) block[width - 1] = 0
  }

  evaluate(coefficients: Float64Array): Evaluated {
    const { design, targets, costs, penalties } = this
    const shares = logitsOf(design, coefficients)
    let loss = coefficients.reduce((sum, value, at) => sum + (penalties[at] * value * value) / 2, 0)
    for (let row = 0; row < design.rows; row++) {
      let highest = -Infinity
      for (const column of shares) highest = Math.max(highest, column[row])
      const shortfall = highest - shares[targets[row]][row]
      let total = 0
      for (const column of shares) {
        total += column[row] = column[row] === highest ? 1 : exp(column[row] - highest)
      }
      for (const column of shares) column[row] /= total
      loss += costs[row] * (shortfall + ln(total))
    }
    return { coefficients, loss, shares }
  }

  gradient({ coefficients, shares }: Evaluated): Float64Array {
    const { design, targets, costs } = this
    return this.gather(design, coefficients, (label, byRow) => {
      for (let row = 0; row < byRow.length; row++) {
        byRow[row] = costs[row] * (shares[label][row] - (targets[row] === label ? 1 : 0))
      }
    })
  }

  hessianDiagonal({ shares }: Evaluated): Float64Array {
    const { squared, penalties, costs } = this
    return this.gather(squared, penalties, (label, byRow) => {
      const own = shares[label]
      for (let row = 0; row < own.length; row++) byRow[row] = costs[row] * own[row] * (1 - own[row])
    })
  }

  /** The lower triangle of the whole Hessian, of two classes and a design that is narrow enough. */
  smallHessian({ shares }: Evaluated): Float64Array | undefined {
    const { design, costs, penalties } = this
    if (shares.length !== 2 || design.width > MOST_WHOLE_WIDTH) return undefined
    const [first, second] = shares
    const curvatures = new Float64Array(design.rows)
    for (let row = 0; row < design.rows; row++)
      curvatures[row] = costs[row] * first[row] * second[row]
    const hessian = weightedGram(design, curvatures)
    penalties.forEach((penalty, at) => (hessian[at * design.width + at] += penalty))
    return hessian
  }

  hessianTimes({ shares }: Evaluated, vector: Float64Array): Float64Array {
    const { design, costs } = this
    const moves = logitsOf(design, vector)
    const meanMove = new Float64Array(design.rows)
    for (let label = this.firstFitted; label < shares.length; label++) {
      const [own, move] = [shares[label], moves[label]]
      for (let row = 0; row < own.length; row++) meanMove[row] += own[row] * move[row]
    }
    return this.gather(design, vector, (label, byRow) => {
      const [own, move] = [shares[label], moves[label]]
      for (let row = 0; row < own.length; row++) {
        byRow[row] = costs[row] * own[row] * (move[row] - meanMove[row])
      }
    })
  }

  /** The penalised part of `vector`, plus Xᵀ times what `fill` writes for each class's block. */
  private gather(
    design: Design,
    vector: Float64Array,
    fill: (label: number, byRow: Float64Array) => void,
  ): Float64Array {
    const result = vector.map((value, at) => this.penalties[at] * value)
    const byRow = new Float64Array(design.rows)
    blocksOf(result, design.width).forEach((block, index) => {
      fill(this.firstFitted + index, byRow)
      addTransposed(block, design, byRow)
    })
    return result
  }
}
