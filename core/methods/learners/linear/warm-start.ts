// On many rows, the optimum of a sample is a far better start than the intercepts alone. It decides
// how fast the optimum is reached, and not where it lies.
import { dot } from '#core/base/math'
import { takeFloats, takeInts, type NumericColumn } from '#core/data/columns'
import { FittedDesign } from './fitted-design'
import { LogisticLoss } from './logistic-loss'
import { minimise } from './newton'

const ROWS_A_CLASS_AND_COLUMN = 150
/** A larger sample would cost what it saves. */
const LARGEST_SHARE = 1 / 8

/** Evenly spaced rows of each class, which together cost as much as all of its rows. */
function sampleOf({ design, targets, costs }: LogisticLoss): {
  rows: Int32Array
  costs: Float64Array
} {
  const counts = new Int32Array(design.classes + 1)
  for (let row = 0; row < targets.length; row++) counts[targets[row]]++
  const steps = counts.map((count) => Math.ceil(count / (ROWS_A_CLASS_AND_COLUMN * design.width)))
  const untilNext = new Int32Array(counts.length)
  const rows: number[] = []
  for (let row = 0; row < targets.length; row++) {
    if (untilNext[targets[row]]-- > 0) continue
    untilNext[targets[row]] = steps[targets[row]] - 1
    rows.push(row)
  }
  return {
    rows: Int32Array.from(rows),
    costs: Float64Array.from(rows, (row) => costs[row] * steps[targets[row]]),
  }
}

/** Undefined where a sample would not help. */
export function warmStart(loss: LogisticLoss): Float64Array | undefined {
  const { design, intercept } = loss
  const { classes, width } = design
  const mostRows = LARGEST_SHARE * design.rows
  if (width !== design.denseWidth || mostRows < ROWS_A_CLASS_AND_COLUMN * width) return undefined
  const { rows, costs } = sampleOf(loss)
  if (intercept === 0 || rows.length > mostRows) return undefined
  const columns = Array.from({ length: intercept }, (_, at): NumericColumn => {
    return { kind: 'numeric', name: '', values: takeFloats(design.lineAt(at), rows) }
  })
  using sample = FittedDesign.of(columns, classes)
  const ofSample = new LogisticLoss(sample, takeInts(loss.targets, rows), costs, [])
  const fitted = ofSample.forModel(minimise(ofSample).coefficients)
  const start = new Float64Array(classes * width)
  for (let label = 0; label < classes; label++) {
    const block = fitted.subarray(label * (intercept + 1), (label + 1) * (intercept + 1))
    start.set(block, label * width)
    start[label * width + intercept] -= dot(sample.means, block)
  }
  return start
}
