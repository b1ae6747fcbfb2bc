// The optimum's weights are a combination of the rows. So with far more columns than rows, any
// design whose rows have the same dot products gives the same fit, and a square one will do.
import { addScaled, dot } from '#core/base/math'
import type { NumericColumn } from '#core/data/columns'
import { FittedDesign } from './fitted-design'
import { LogisticLoss } from './logistic-loss'
import { minimise, type Optimum } from './newton'
import { choleskySolver } from './solvers'

/** The columns of a Cholesky factor, less those whose pivots were lost. */
function columnsOf(factor: Float64Array, rows: number): NumericColumn[] {
  const columns: NumericColumn[] = []
  for (let column = 0; column < rows; column++) {
    if (factor[column * rows + column] === Infinity) continue
    const values = new Float64Array(rows)
    for (let row = column; row < rows; row++) values[row] = factor[row * rows + column]
    columns.push({ kind: 'numeric', name: '', values })
  }
  return columns
}

/** The columns must be on like scales, or the dot products would lose the small ones. */
export function minimiseInRowSpace(loss: LogisticLoss): Optimum {
  const { design, penalties, intercept } = loss
  const { rows, classes, width } = design
  const factor = design.rowProducts(penalties)
  const solve = choleskySolver(factor, rows)
  const columns = columnsOf(factor, rows)
  if (columns.length === 0) return { coefficients: loss.start, converged: true }

  using square = FittedDesign.of(columns, classes)
  const reduced = new LogisticLoss(square, loss.targets, loss.costs, [])
  const optimum = minimise(reduced)
  const fitted = reduced.forModel(optimum.coefficients)

  const { terms, stride } = design.kernel.views
  const intercepts = Array.from({ length: classes }, (_, label) => {
    const block = fitted.subarray(label * (columns.length + 1))
    const logits = new Float64Array(rows)
    columns.forEach(({ values }, at) => addScaled(logits, block[at], values))
    terms.set(solve(logits), label * stride)
    return block[columns.length] - dot(square.means, block)
  })
  const coefficients = new Float64Array(classes * width)
  design.addTransposed(coefficients)
  for (let at = 0; at < coefficients.length; at++) {
    const isIntercept = at % width === intercept
    coefficients[at] = isIntercept
      ? intercepts[Math.floor(at / width)]
      : coefficients[at] / penalties[at]
  }
  return { coefficients, converged: optimum.converged }
}
