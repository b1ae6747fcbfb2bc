import { POSITIVE } from '#core/data/rows'
import { predictedLabels } from '#core/metrics/assess'
import type { Predictions } from '#core/metrics/types'
import type { FoldOutput } from './types'

/** From a model's shares: of two classes the positive one's, and of more, all. */
export function scoresOf(shares: Float64Array, classCount: number): Float64Array {
  const [first, step] = classCount === 2 ? [POSITIVE, 2] : [0, 1]
  const scores = new Float64Array(shares.length / step)
  for (let at = 0; at < scores.length; at++) {
    scores[at] = shares[first + at * step]
    if (!(scores[at] >= 0 && scores[at] <= 1)) {
      throw new Error('The model gave a score that is not a number from 0 to 1.')
    }
  }
  return scores
}

/** A tie goes to the class that is listed first. */
function likeliestLabels(shares: Float64Array, classCount: number): Int32Array {
  const labels = new Int32Array(shares.length / classCount)
  for (let row = 0; row < labels.length; row++) {
    const start = row * classCount
    for (let label = 1; label < classCount; label++) {
      if (shares[start + label] > shares[start + labels[row]]) labels[row] = label
    }
  }
  return labels
}

/** Two classes are decided by the threshold, and more by the highest score. */
export function decide(scores: Float64Array, threshold: number, classCount: number): Int32Array {
  return classCount === 2 ? predictedLabels(scores, threshold) : likeliestLabels(scores, classCount)
}

/** Unless the labels are given, the scores decide. */
export function predictionsOf(
  output: Pick<FoldOutput, 'actual' | 'scores' | 'threshold' | 'predicted'>,
  classCount: number,
): Predictions {
  const { actual, scores, threshold } = output
  const predicted = output.predicted ?? decide(scores, threshold, classCount)
  return { classCount, actual, scores: scores.length > 0 ? scores : null, predicted }
}
