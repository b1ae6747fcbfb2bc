import { z } from 'zod'
import { InputError } from '#core/base/errors'
import type { JsonValue } from '#core/base/json'
import { lastOnly } from '#core/base/last-only'
import { MISSING_CODE, type Column } from '#core/data/columns'
import { ListedColumn } from '#core/data/listed-column'
import { poolKind } from '#core/methods/learners/auto/pool-schema'
import { rankedKind } from '#core/methods/learners/auto/ranked-schema'
import { widenedKind } from '#core/methods/learners/auto/widened-schema'
import { boostedTreesKind } from '#core/methods/learners/boosting/predictor-schema'
import { c45Kind } from '#core/methods/learners/c45/model-schema'
import {
  constantKind,
  hardVotesKind,
  meanKind,
  softmaxVotesKind,
  weightedMeanKind,
  weightedVotesKind,
} from '#core/methods/learners/combined-schema'
import { hvdmKind, neighboursKind } from '#core/methods/learners/knn/model-schema'
import type { FeatureShape, Model, ModelShape, StateValue } from '#core/methods/learners/learner'
import { logisticKind } from '#core/methods/learners/logistic-schema'
import { marginBayesKind } from '#core/methods/learners/margin-bayes/model-schema'
import { mlpKind } from '#core/methods/learners/mlp/model-schema'
import { naiveBayesKind } from '#core/methods/learners/naive-bayes-schema'
import { areShares, causeOf, type StateKind } from '#core/methods/learners/state-schema'
import { svmKind } from '#core/methods/learners/svm/model-schema'
import { forestKind } from '#core/methods/learners/trees/forest-schema'
import { pluginKind } from '#core/methods/plugins/model-schema'

/** Several times what any learner needs. */
const DEEPEST_NESTING = 16
/** Enough to tell any two float32 numbers apart. */
const FLOAT32_DIGITS = 9

function numeral(value: number): string {
  return Object.is(value, -0) ? '-0' : String(value)
}

function singleNumeral(value: number): string {
  return numeral(value === 0 ? value : Number(value.toPrecision(FLOAT32_DIGITS)))
}

function encode(value: StateValue): JsonValue {
  if (typeof value === 'number') {
    return Number.isFinite(value) && !Object.is(value, -0) ? value : numeral(value)
  }
  if (value === null || typeof value !== 'object') return value
  if (ArrayBuffer.isView(value)) {
    return Array.from(value, value instanceof Float32Array ? singleNumeral : numeral).join()
  }
  if (Array.isArray(value)) return value.map(encode)
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, encode(part)]))
}

/**
 * A typed array becomes one string of numerals with commas between, and a number that JSON lacks
 * (NaN, an infinity or −0) becomes its numeral. Every numeral reads back as the same bits.
 */
export function encodeState(state: StateValue): JsonValue {
  return encode(state)
}

/** Saved models name these kinds, so none is ever removed. */
const STATE_KINDS: readonly [StateKind, ...StateKind[]] = [
  constantKind,
  forestKind,
  boostedTreesKind,
  neighboursKind,
  hvdmKind,
  naiveBayesKind,
  logisticKind,
  svmKind,
  marginBayesKind,
  mlpKind,
  meanKind,
  weightedVotesKind,
  softmaxVotesKind,
  poolKind,
  c45Kind,
  weightedMeanKind,
  hardVotesKind,
  pluginKind,
  rankedKind,
  widenedKind,
]

function modelSchema(shape: ModelShape, depth: number): z.ZodType<Model> {
  if (depth > DEEPEST_NESTING) return z.never(`models are nested over ${DEEPEST_NESTING} deep`)
  const nestedOn = (own: ModelShape): z.ZodType<Model> => modelSchema(own, depth + 1)
  const nested = z.lazy(() => nestedOn(shape))
  const [first, ...others] = STATE_KINDS.map((kind) => kind(shape, nested, nestedOn))
  return z.discriminatedUnion('kind', [first, ...others], {
    error: 'this is no kind of model that this version of Ballast knows',
  })
}

/** Building a schema takes longer than reading a small model with it. */
const lastSchema = lastOnly<z.ZodType<Model>>()

function fits(column: Column, feature: FeatureShape, rows: number): boolean {
  if (column.kind !== feature.kind || ListedColumn.rowsOf(column) !== rows) return false
  if (feature.kind === 'numeric') return true
  return column.values.every((code) => code >= MISSING_CODE && code < feature.categoryCount)
}

export function damaged(cause: string): InputError {
  return new InputError(`The model is damaged (${cause}). Train it again, or get another copy.`)
}

/**
 * The model whose state `encodeState` wrote as `json`, which is checked wholly. It scores columns
 * of that `shape` alone, and has no stages, importance, threshold or choices.
 */
export function restoreModel(json: unknown, shape: ModelShape): Model {
  const parsed = lastSchema(JSON.stringify(shape), () => modelSchema(shape, 1)).safeParse(json)
  if (!parsed.success) {
    const [issue] = parsed.error.issues
    throw damaged(`${z.core.toDotPath(['state', ...issue.path])}: ${causeOf(issue)}`)
  }
  const model = parsed.data
  return {
    ...model,
    predict(features) {
      const isOfShape =
        features.length === shape.features.length &&
        features.every((column, at) => fits(column, shape.features[at], features[0].values.length))
      if (!isOfShape) throw new Error('These are not the columns that the model was fitted on.')
      const shares = model.predict(features)
      // Numbers that are each allowed can still overflow together.
      if (!areShares(shares, shape.classCount)) throw damaged('its numbers give no valid scores')
      return shares
    },
  }
}
