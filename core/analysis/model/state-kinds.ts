import { poolKind } from '#core/methods/learners/auto/pool-schema'
import { naiveBayesKind } from '#core/methods/learners/bayes/model-schema'
import { boostedTreesKind } from '#core/methods/learners/boosting/predictor-schema'
import {
  meanKind,
  softmaxVotesKind,
  weightedVotesKind,
} from '#core/methods/learners/combined-schema'
import { constantKind } from '#core/methods/learners/constant-schema'
import { neighboursKind } from '#core/methods/learners/knn/model-schema'
import { logisticKind } from '#core/methods/learners/linear/model-schema'
import type { StateKind } from '#core/methods/learners/state-schema'
import { svmKind } from '#core/methods/learners/svm/model-schema'
import { forestKind } from '#core/methods/learners/trees/forest-schema'

/** Saved models name these kinds, so none is ever removed. */
export const STATE_KINDS: readonly [StateKind, ...StateKind[]] = [
  constantKind,
  forestKind,
  boostedTreesKind,
  neighboursKind,
  naiveBayesKind,
  logisticKind,
  svmKind,
  meanKind,
  weightedVotesKind,
  softmaxVotesKind,
  poolKind,
]
