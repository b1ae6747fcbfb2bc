import { dot, ln, mean, sum } from '#core/base/math'
import type { FittedDesign } from './fitted-design'

/**
 * Σ cost · cross-entropy, plus half the squared coefficients other than the intercepts. Of two
 * classes, the first has no coefficients. The derivatives are those at the last `moveTo`.
 */
export class LogisticLoss {
  /** What each coefficient's square is multiplied by. */
  readonly penalties: Float64Array
  /** Its position in a class's block. */
  readonly intercept: number
  /** The optimum of the intercepts alone. */
  readonly start: Float64Array
  /** The loss there. */
  readonly atStart: number

  /** `targets` count from 0. `ofIndicators` has their penalties, and any other column's is 1. */
  constructor(
    readonly design: FittedDesign,
    readonly targets: Int32Array,
    readonly costs: Float64Array,
    ofIndicators: number[],
  ) {
    const { classes, width, positions, kernel } = design
    const { views } = kernel
    const unfitted = classes === 1 ? 1 : 0
    const totals = new Float64Array(classes + unfitted)
    views.costs.set(costs)
    for (let row = 0; row < targets.length; row++) {
      views.targets[row] = targets[row] - unfitted
      totals[targets[row]] += costs[row]
    }
    this.intercept = positions[positions.length - 1]
    const block = new Float64Array(width).fill(1)
    ofIndicators.forEach((penalty, at) => (block[positions[design.means.length + at]] = penalty))
    block[this.intercept] = 0
    this.penalties = new Float64Array(classes * width)
    this.start = new Float64Array(classes * width)
    const logs = totals.map((total) => ln(Math.max(total, Number.MIN_VALUE)))
    this.atStart = sum(totals) * ln(sum(totals)) - dot(totals, logs)
    const level = unfitted ? logs[0] : mean(logs)
    for (let label = 0; label < classes; label++) {
      this.penalties.set(block, label * width)
      this.start[label * width + this.intercept] = logs[label + unfitted] - level
    }
  }

  /** Answers the loss there. */
  moveTo(coefficients: Float64Array): number {
    this.design.multiply(coefficients, 'shares')
    return this.design.kernel.run.toShares() + dot(this.penalised(coefficients), coefficients) / 2
  }

  gradient(coefficients: Float64Array): Float64Array {
    const gradient = this.penalised(coefficients)
    this.design.kernel.run.writeResiduals()
    this.design.addTransposed(gradient)
    return gradient
  }

  /** Leaves the rows' curvatures in the kernel's terms. */
  hessianDiagonal(): Float64Array {
    const diagonal = this.penalties.slice()
    this.design.kernel.run.writeCurvatures()
    this.design.addTransposed(diagonal, { squared: true })
    return diagonal
  }

  hessianTimes(vector: Float64Array): Float64Array {
    const product = this.penalised(vector)
    this.design.multiply(vector, 'terms')
    this.design.kernel.run.weighMoves()
    this.design.addTransposed(product)
    return product
  }

  /** In a model's order, for its centred columns. Of many classes, the first's intercept is 0. */
  forModel(coefficients: Float64Array): Float64Array {
    const { classes, width, positions, offsets } = this.design
    const blockOf = (label: number): Float64Array =>
      coefficients.subarray(label * width, (label + 1) * width)
    const interceptOf = (block: Float64Array): number => block[this.intercept] + dot(block, offsets)
    const level = classes === 1 ? 0 : interceptOf(blockOf(0))
    const ordered = new Float64Array(classes * positions.length)
    for (let label = 0, next = 0; label < classes; label++) {
      const block = blockOf(label)
      for (let at = 0; at < positions.length - 1; at++) ordered[next++] = block[positions[at]]
      ordered[next++] = interceptOf(block) - level
    }
    return ordered
  }

  private penalised(vector: Float64Array): Float64Array {
    const product = new Float64Array(vector.length)
    for (let at = 0; at < vector.length; at++) product[at] = this.penalties[at] * vector[at]
    return product
  }
}
