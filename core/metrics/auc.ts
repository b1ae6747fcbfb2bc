import { countLabel, POSITIVE } from '#core/data/rows'

type Scores = Float32Array | Float64Array

/** Where the other rows stand among those of one class. All that ranks rows is read from this. */
export interface Placement {
  /** The class's scores, ascending. */
  sorted: Float64Array
  /** Entry i counts the other rows that are at or above exactly i of those scores. */
  reached: Int32Array
  /** Entry i counts those of them that equal the last of the i. */
  tied: Int32Array
}

/** How many of the ascending values are at most `limit`. */
export function countAtMost(sorted: Float64Array, limit: number): number {
  if (sorted.length === 0) return 0
  let start = 0
  for (let size = sorted.length; size > 1;) {
    const half = size >> 1
    // A product in place of a branch, which the processor would mispredict half the time.
    start += half * Number(sorted[start + half - 1] <= limit)
    size -= half
  }
  return start + Number(sorted[start] <= limit)
}

function emptyPlacement(sorted: Float64Array): Placement {
  const places = sorted.length + 1
  return { sorted, reached: new Int32Array(places), tied: new Int32Array(places) }
}

function placeOne({ sorted, reached, tied }: Placement, score: number): void {
  const place = countAtMost(sorted, score)
  reached[place]++
  if (place > 0 && sorted[place - 1] === score) tied[place]++
}

export function placePositives(sorted: Float64Array, others: Float64Array): Placement {
  const placement = emptyPlacement(sorted)
  for (let at = 0; at < others.length; at++) placeOne(placement, others[at])
  return placement
}

/** Of two classes there is one score a row, which ranks the positive one. No score is NaN. */
export function placeClass(
  scores: Scores,
  actual: Int32Array,
  classCount: number,
  label: number,
): Placement {
  const [stride, offset] = classCount === 2 ? [1, 0] : [classCount, label]
  const own = new Float64Array(countLabel(actual, label))
  for (let row = 0, filled = 0; filled < own.length; row++) {
    if (actual[row] === label) own[filled++] = scores[row * stride + offset]
  }
  const placement = emptyPlacement(own.sort())
  for (let row = 0; row < actual.length; row++) {
    if (actual[row] !== label) placeOne(placement, scores[row * stride + offset])
  }
  return placement
}

/** The pairs of one of the class's rows and another row, and how many of them the other row wins. */
function contestsOf({ sorted, reached, tied }: Placement): { pairs: number; lost: number } {
  let others = reached[0]
  let lost = 0
  for (let place = 1, equals = 0; place <= sorted.length; place++) {
    equals = place > 1 && sorted[place - 1] === sorted[place - 2] ? equals + 1 : 1
    others += reached[place]
    lost += reached[place] * place - (tied[place] * equals) / 2
  }
  return { pairs: others * sorted.length, lost }
}

/**
 * The area under the ROC curve: the share of (positive, negative) pairs in which the positive
 * row scores higher, a tie counting as half. Null if a class is absent or a score is NaN.
 */
export function aucOf(scores: Scores, actual: Int32Array): number | null {
  if (scores.includes(NaN)) return null
  // Only the smaller class is sorted, which is far less work where the classes are imbalanced.
  const smaller = 2 * countLabel(actual, POSITIVE) <= actual.length ? POSITIVE : 1 - POSITIVE
  const { pairs, lost } = contestsOf(placeClass(scores, actual, 2, smaller))
  return pairs > 0 ? (smaller === POSITIVE ? pairs - lost : lost) / pairs : null
}

/**
 * The mean, over the positive rows, of the precision among the rows that score at least as high.
 * Null if there is no positive row or a score is NaN.
 */
export function averagePrecisionOf(scores: Scores, actual: Int32Array): number | null {
  if (scores.includes(NaN)) return null
  return rankingMetrics(placeClass(scores, actual, 2, POSITIVE)).averagePrecision
}

/** Both of the above, from the positive class's placement. */
export function rankingMetrics(placement: Placement): {
  auc: number | null
  averagePrecision: number | null
} {
  const { sorted, reached } = placement
  const { pairs, lost } = contestsOf(placement)
  return {
    auc: pairs > 0 ? (pairs - lost) / pairs : null,
    averagePrecision: sorted.length > 0 ? meanPrecision(sorted, reached) : null,
  }
}

/** Average precision, from a class's ascending scores and how many other rows reach each. */
export function meanPrecision(sorted: Float64Array, reached: Int32Array): number {
  const positives = sorted.length
  let total = 0
  let falsePositives = 0
  for (let place = positives, equals = 1; place > 0; place--, equals++) {
    falsePositives += reached[place]
    // No threshold separates equal scores, so they share one precision.
    if (place > 1 && sorted[place - 1] === sorted[place - 2]) continue
    const truePositives = positives - place + 1
    total += (equals * truePositives) / (truePositives + falsePositives)
    equals = 0
  }
  return total / positives
}
