import { indices } from '#core/base/math'
import { POSITIVE } from '#core/data/rows'
import { placeClass, rankingMetrics, type Placement } from './auc'
import { METRICS, type Metric } from './catalogue'
import { rankClasses } from './class-ranking'
import { gainsOf } from './gains'
import { orNull } from './metric'
import type { Assessment, Confusion, Predictions, ScoredPredictions } from './types'

/** A row is positive when its score exceeds the threshold; one that equals it is negative. */
export function predictedLabels(scores: Float64Array, threshold: number): Int32Array {
  const labels = new Int32Array(scores.length)
  for (let row = 0; row < scores.length; row++) if (scores[row] > threshold) labels[row] = POSITIVE
  return labels
}

export function confusionOf({ classCount, actual, predicted }: Predictions): Confusion {
  const confusion = Array.from({ length: classCount }, () => new Array<number>(classCount).fill(0))
  for (let row = 0; row < actual.length; row++) confusion[actual[row]][predicted[row]]++
  return confusion
}

/** The `measures` of an assessment, from a function that gives NaN where there is none. */
export function measuresBy(
  valueOf: (metric: Metric) => number | undefined,
): Assessment['measures'] {
  const measured = METRICS.filter(({ measure }) => measure)
  return Object.fromEntries(measured.map((metric) => [metric.id, orNull(valueOf(metric) ?? NaN)]))
}

/** Of the positive class, or of each of more than two. */
function placeClasses({ scores, actual, classCount }: ScoredPredictions): Placement[] {
  const ranked = classCount > 2 ? [...indices(classCount)] : [POSITIVE]
  return ranked.map((label) => placeClass(scores, actual, classCount, label))
}

/** An assessment is stored as JSON, so these lie beside it. */
const placed = new WeakMap<Assessment, Placement[]>()

/** Spares placing the rows again, where `assessment` was made here. */
export function placementsOf(fold: ScoredPredictions, assessment: Assessment): Placement[] {
  return placed.get(assessment) ?? placeClasses(fold)
}

export function assess(predictions: Predictions): Assessment {
  const { classCount, actual, predicted, scores } = predictions
  const scoreCount = actual.length * (classCount === 2 ? 1 : classCount)
  if (predicted.length !== actual.length || (scores && scores.length !== scoreCount)) {
    throw new Error('Metrics need one prediction for each row.')
  }
  const confusion = confusionOf(predictions)
  if (!scores || scores.length === 0) {
    return { confusion, auc: null, averagePrecision: null, measures: measuresBy(() => NaN) }
  }
  const measures = measuresBy(({ measure }) => measure?.({ ...predictions, scores }))
  const placements = scores.includes(NaN) ? undefined : placeClasses({ ...predictions, scores })
  const ofTwo = placements ? rankingMetrics(placements[0]) : { auc: null, averagePrecision: null }
  const assessment = {
    confusion,
    ...(classCount > 2 ? rankClasses(scores, actual, classCount) : ofTwo),
    measures,
    ...(placements && { gains: placements.map((own) => [gainsOf(own)]) }),
  }
  if (placements) placed.set(assessment, placements)
  return assessment
}
