// ROC and precision-recall curves, as scikit-learn's `roc_curve` and `precision_recall_curve`.
import { sum } from '#core/base/math'

/** One class's scores, ascending: of its own rows, and of all the others. A curve needs both. */
export interface SortedScores {
  positives: Float64Array
  negatives: Float64Array
}

export interface Curve {
  x: Float64Array
  y: Float64Array
}

type Parts = { actual: Int32Array; scores: Float64Array }[]

/** Takes the parts together. Of two classes, `label` must be the positive one. */
export function sortScores(parts: Parts, classCount: number, label: number): SortedScores {
  const [stride, offset] = classCount === 2 ? [1, 0] : [classCount, label]
  // The class's own rows fill it from the front, and the others from the back.
  const all = new Float64Array(sum(parts.map(({ actual }) => actual.length)))
  let [front, back] = [0, all.length]
  for (const { actual, scores } of parts) {
    for (let row = 0; row < actual.length; row++) {
      all[actual[row] === label ? front++ : --back] = scores[row * stride + offset]
    }
  }
  return { positives: all.subarray(0, front).sort(), negatives: all.subarray(front).sort() }
}

/** How many rows of each side reach each distinct score, from the highest down, after a first 0. */
function runningCounts({ positives, negatives }: SortedScores): Record<'tp' | 'fp', Float64Array> {
  const most = positives.length + negatives.length + 1
  const [tp, fp] = [new Float64Array(most), new Float64Array(most)]
  let [positive, negative, filled] = [positives.length, negatives.length, 1]
  for (; positive + negative > 0 && filled < most; filled++) {
    const score = Math.max(
      positive > 0 ? positives[positive - 1] : -Infinity,
      negative > 0 ? negatives[negative - 1] : -Infinity,
    )
    // No threshold separates equal scores, so they move the curve together.
    while (positive > 0 && positives[positive - 1] === score) positive--
    while (negative > 0 && negatives[negative - 1] === score) negative--
    tp[filled] = positives.length - positive
    fp[filled] = negatives.length - negative
  }
  return { tp: tp.subarray(0, filled), fp: fp.subarray(0, filled) }
}

/** The true positive rate against the false, from (0, 0) to (1, 1), to be joined by straight lines. */
export function rocCurve(scores: SortedScores): Curve {
  const { tp, fp } = runningCounts(scores)
  return {
    x: fp.map((count) => count / scores.negatives.length),
    y: tp.map((count) => count / scores.positives.length),
  }
}

/**
 * Precision against recall, as steps: each y holds until the next x. A threshold's precision thus
 * covers the recall that it gains, and the area is the average precision.
 */
export function precisionRecallSteps(scores: SortedScores): Curve {
  const { tp, fp } = runningCounts(scores)
  return {
    x: tp.map((count) => count / scores.positives.length),
    y: tp.map((_, at) => {
      const next = Math.min(at + 1, tp.length - 1)
      return tp[next] / (tp[next] + fp[next])
    }),
  }
}

/** The area under a curve whose points are joined by straight lines or by steps. */
export function areaUnder({ x, y }: Curve, joint: 'line' | 'step'): number {
  let area = 0
  for (let at = 1; at < x.length; at++) {
    area += (x[at] - x[at - 1]) * (joint === 'step' ? y[at - 1] : (y[at - 1] + y[at]) / 2)
  }
  return area
}
