// How well scores of more than two classes, laid out rows × classes, rank the rows.
import { sum } from '#core/base/math'
import { countAtMost, meanPrecision } from './auc'
import type { Assessment } from './types'

/** For each class, the scores that its own rows got for it, ascending. */
function ownScores(scores: Float64Array, actual: Int32Array, classCount: number): Float64Array[] {
  const left = new Int32Array(classCount)
  for (let row = 0; row < actual.length; row++) left[actual[row]]++
  const own = Array.from(left, (size) => new Float64Array(size))
  for (let row = 0; row < actual.length; row++) {
    const label = actual[row]
    own[label][--left[label]] = scores[row * classCount + label]
  }
  return own.map((values) => values.sort())
}

/** Entry i is how many of the first i ascending values equal the last of them. */
function tieLengths(sorted: Float64Array): Int32Array {
  const lengths = new Int32Array(sorted.length + 1)
  for (let place = 1; place <= sorted.length; place++) {
    const isTied = place > 1 && sorted[place - 1] === sorted[place - 2]
    lengths[place] = isTied ? lengths[place - 1] + 1 : 1
  }
  return lengths
}

/** One search for each other row gives both this class's precision and its AUC against each. */
function rankClass(
  scores: Float64Array,
  actual: Int32Array,
  own: Float64Array[],
  label: number,
): { wins: Float64Array; aucSum: number; averagePrecision: number } {
  const sorted = own[label]
  const ties = tieLengths(sorted)
  const reached = new Int32Array(sorted.length + 1)
  const wins = new Float64Array(own.length)
  for (let row = 0; row < actual.length; row++) {
    if (actual[row] === label) continue
    const score = scores[row * own.length + label]
    const place = countAtMost(sorted, score)
    const tied = place > 0 && sorted[place - 1] === score ? ties[place] : 0
    reached[place]++
    wins[actual[row]] += sorted.length - place + tied / 2
  }
  return {
    wins,
    aucSum: sum(own.map(({ length }, other) => wins[other] / (length * sorted.length))),
    averagePrecision: meanPrecision(sorted, reached),
  }
}

/** Entry [a][b]: in how many pairs a row of a has more of a's score than a row of b. A tie is half. */
export function winsByClass(
  scores: Float64Array,
  actual: Int32Array,
  classCount: number,
): Float64Array[] {
  const own = ownScores(scores, actual, classCount)
  return own.map(({ length }, label) =>
    length > 0 ? rankClass(scores, actual, own, label).wins : new Float64Array(classCount),
  )
}

/**
 * Hand and Till's AUC, the mean over ordered pairs of classes, and each class's average precision.
 * Both means are null if a class is absent or a score is NaN.
 */
export function rankClasses(
  scores: Float64Array,
  actual: Int32Array,
  classCount: number,
): Pick<Assessment, 'auc' | 'averagePrecision' | 'classAveragePrecision'> {
  if (scores.includes(NaN)) return { auc: null, averagePrecision: null }
  const own = ownScores(scores, actual, classCount)
  const ranked = own.map(({ length }, label) =>
    length > 0 ? rankClass(scores, actual, own, label) : null,
  )
  const classAveragePrecision = ranked.map((one) => one && one.averagePrecision)
  const present = ranked.filter((one) => one !== null)
  if (present.length < classCount)
    return { auc: null, averagePrecision: null, classAveragePrecision }
  return {
    auc: sum(present.map(({ aucSum }) => aucSum)) / (classCount * (classCount - 1)),
    averagePrecision: sum(present.map(({ averagePrecision }) => averagePrecision)) / classCount,
    classAveragePrecision,
  }
}
