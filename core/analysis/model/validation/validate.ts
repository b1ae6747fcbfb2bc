// What a model learns about itself by cross-validation: how well it does, and its probabilities.
import { clauseOf, isOutOfMemory, toProblem } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { POSITIVE, type LabelledRows } from '#core/data/rows'
import type { Identity } from '#core/experiment/job/pipeline'
import { withSettings } from '#core/experiment/preset/addresses'
import type { Pipeline } from '#core/experiment/preset/types'
import type { Choices } from '#core/methods/learners/learner'
import { confusionOf } from '#core/metrics/assess'
import { placeClass } from '#core/metrics/auc'
import { caughtIn, gainsOf, sizesOf } from '#core/metrics/gains'
import type { ModelCard, ModelSplits, ModelValidation } from '../card'
import { drawFolds, scoreFolds, testedCounts, type ScoredFold } from './out-of-fold'
import { fitProbability } from './probability'

/** With fewer tested rows of a class, a curve would mostly show chance. */
const FEWEST_ROWS = 5
const TOP_PERCENTS = [1, 2, 5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90]

export interface Trained {
  method: Pipeline
  /** What the fit on all the rows chose. */
  choices: Choices
  /** With the groups and times that `splits` names. */
  data: LabelledRows
  splits: ModelSplits
  identity: Identity
}

function pooled(folds: ScoredFold[]): ScoredFold {
  const joined = <Key extends keyof ScoredFold>(key: Key): number[] =>
    folds.flatMap((fold) => Array.from<number>(fold[key]))
  return {
    actual: Int32Array.from(joined('actual')),
    predicted: Int32Array.from(joined('predicted')),
    scores: Float64Array.from(joined('scores')),
  }
}

/** Rows are ranked within their fold, since the scores of two fits are not on one scale. */
function caughtAtTops(folds: ScoredFold[]): ModelValidation['gains'] {
  const gains = folds.map(({ scores, actual }) => gainsOf(placeClass(scores, actual, 2, POSITIVE)))
  const { positives } = sizesOf(gains)
  return TOP_PERCENTS.map((percent) => percent / 100).map((top) => ({
    top,
    caught: Math.min(1, caughtIn(gains, top) / positives),
  }))
}

/** The method with the settings that its tuning chose on all the rows. */
function asTuned({ tune, ...untuned }: Pipeline, choices: Choices): Pipeline {
  const tuned = Object.entries(choices).filter(([address]) => tune?.parameters[address])
  const innerFolds = untuned.calibration ? untuned.innerFolds : undefined
  return withSettings({ ...untuned, threshold: 0.5, innerFolds }, Object.fromEntries(tuned))
}

type Validated = Pick<ModelCard, 'validation' | 'probability'> & { notes: Finding[] }

function crossValidate({ method, choices, data, splits: kept, identity }: Trained): Validated {
  const { classes } = data
  const classCount = classes.length
  const { drawn, splits } = drawFolds(data, method, identity)
  const counts = testedCounts(data, splits)
  const scarce = classes.filter((_, label) => counts[label] < FEWEST_ROWS)
  // One tiny class among many must not cost the others their probabilities.
  if (classCount - scarce.length < 2 || counts.includes(0)) {
    const rows = Math.min(...counts)
    const label = classes[counts.lastIndexOf(rows)]
    return { notes: [{ code: 'too-few-to-validate', label, rows }] }
  }
  const folds = scoreFolds(method, data, splits, identity)
  const all = pooled(folds)
  // A fold may tune its way to other settings, such as class weights, and so to another scale.
  const likeTheModel = method.tune
    ? pooled(scoreFolds(asTuned(method, choices), data, splits, identity))
    : all
  const probability = fitProbability(likeTheModel, classCount)
  const notes: Finding[] = []
  if (probability.every(({ slope }) => slope === 0)) notes.push({ code: 'probability-flat' })
  if (scarce.length > 0)
    notes.push({ code: 'probability-rough', labels: scarce, fewest: FEWEST_ROWS })
  return {
    validation: {
      ...kept,
      folds: drawn,
      testedFolds: splits.length,
      confusion: confusionOf({ ...all, classCount }),
      gains: classCount === 2 ? caughtAtTops(folds) : [],
    },
    probability,
    notes,
  }
}

/** A method that fails on a part of the rows still gives its model, with a note. */
export function validateModel(trained: Trained): Validated {
  try {
    return crossValidate(trained)
  } catch (error) {
    // Going on would make the model file depend on the machine.
    if (isOutOfMemory(toProblem(error))) throw error
    return { notes: [{ code: 'validation-failed', error: clauseOf(error).split('\n')[0] }] }
  }
}
