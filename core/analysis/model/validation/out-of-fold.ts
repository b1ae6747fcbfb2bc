// Scores of training rows, each from a fit that did not see it.
import { randomFor, shuffle } from '#core/base/random'
import { takeInts } from '#core/data/columns'
import { classCounts, takeFeatures, takeRows, type LabelledRows } from '#core/data/rows'
import { crossValidation, holdsTwoClasses } from '#core/data/splitters/inner'
import type { Split } from '#core/data/splitters/splitter'
import { fitMethod, scoreRows } from '#core/experiment/job/fit-method'
import type { Identity } from '#core/experiment/job/pipeline'
import { learnerOf } from '#core/experiment/preset/steps'
import type { Pipeline } from '#core/experiment/preset/types'
import { decide } from '#core/experiment/results/predictions'

const FOLDS = 5
/** Three folds cost two fits on all the rows, and five cost four. */
const [LARGE_ROWS, LARGE_FOLDS] = [50_000, 3]
/** Of large data, no further fold is fitted once this many rows of each class are tested. */
const ENOUGH_OF_A_CLASS = 1000
/** In a fold, for a learner that compares each row that it scores with the training rows. */
const MOST_COMPARED_ROWS = 10_000

export interface Folds {
  drawn: number
  /** Those that are worth fitting. */
  splits: Split[]
}

export interface ScoredFold {
  actual: Int32Array
  predicted: Int32Array
  /** As `scoreRows` gives them. */
  scores: Float64Array
}

/** How many rows of each class these splits test. */
export function testedCounts({ labels, classes }: LabelledRows, splits: Split[]): number[] {
  const counts = splits.map(({ test }) => classCounts({ labels: takeInts(labels, test), classes }))
  return classes.map((_, label) => counts.reduce((total, own) => total + own[label], 0))
}

export function drawFolds(data: LabelledRows, { learner }: Pipeline, identity: Identity): Folds {
  const isLarge = data.labels.length > LARGE_ROWS
  const random = randomFor(...identity, 'folds')
  const all = crossValidation(data, isLarge ? LARGE_FOLDS : FOLDS, random)
  const { pairs } = learnerOf(learner)
  const isSpared = Object.entries(pairs?.unless ?? {}).some(([key, own]) => learner[key] === own)
  const most = pairs?.among === 'allRows' && !isSpared ? MOST_COMPARED_ROWS : Infinity
  const splits: Split[] = []
  // In time order, the last fold is the most like the rows that the model will meet.
  for (const { training, test } of all.toReversed()) {
    if (isLarge && Math.min(...testedCounts(data, splits)) >= ENOUGH_OF_A_CLASS) break
    if (!holdsTwoClasses(data, training)) continue
    const tested = test.length > most ? shuffle(test, random, most).slice(0, most).sort() : test
    splits.push({ training, test: tested })
  }
  return { drawn: all.length, splits }
}

/** Each fold resamples, tunes and sets its threshold on its own training rows. */
export function scoreFolds(
  pipeline: Pipeline,
  data: LabelledRows,
  splits: Split[],
  identity: Identity,
): ScoredFold[] {
  const classCount = data.classes.length
  return splits.map(({ training, test }, fold) => {
    const fitted = fitMethod(pipeline, takeRows(data, training), [...identity, fold])
    const scores = scoreRows(fitted, takeFeatures(data.features, test), classCount)
    const predicted = decide(scores, fitted.threshold, classCount)
    return { actual: takeInts(data.labels, test), predicted, scores }
  })
}
