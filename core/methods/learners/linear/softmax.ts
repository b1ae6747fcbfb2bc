import { exp } from '#core/base/math'

/** Row-major shares of `classCount` classes, from a column of logits for each of `labels`. */
export function softmaxShares(
  logits: Float64Array[],
  labels: number[],
  classCount: number,
): Float64Array {
  const rows = logits[0].length
  const shares = new Float64Array(rows * classCount)
  for (let row = 0; row < rows; row++) {
    const start = row * classCount
    let highest = -Infinity
    for (const column of logits) highest = Math.max(highest, column[row])
    let total = 0
    for (let at = 0; at < labels.length; at++) {
      total += shares[start + labels[at]] = exp(logits[at][row] - highest)
    }
    for (const label of labels) shares[start + label] /= total
  }
  return shares
}
