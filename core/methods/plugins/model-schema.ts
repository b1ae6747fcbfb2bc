// A saved model of a plugin. Reading it runs nothing. Scoring fits it again, with the plugin of
// that name on this machine, provided that it is the same code.
import { z } from 'zod'
import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { MISSING_CODE, type Column } from '#core/data/columns'
import type { FeatureShape, Model } from '../learners/learner'
import { floats, ints, must, type StateKind } from '../learners/state-schema'
import { fitRecipe, recipeState, type Recipe } from './learner'
import { PLUGIN_NAME } from './plugin-step'
import { dataSchema, factsSchema, keySchema } from './schemas'

/** Another processor may round differently. */
const TOLERANCE = 1e-6

// A missing cell is saved as Infinity, which no real cell is.
const numericColumn = floats({ max: Infinity }).transform((cells): Column => ({
  kind: 'numeric',
  name: '',
  values: cells.map((cell) => (cell === Infinity ? NaN : cell)),
}))

function columnSchema(shape: FeatureShape): z.ZodType<Column> {
  if (shape.kind === 'numeric') return numericColumn
  return ints({ min: MISSING_CODE, max: shape.categoryCount - 1 }).transform((values) => ({
    kind: shape.kind,
    name: '',
    categories: Array.from({ length: shape.categoryCount }, String),
    values,
  }))
}

function refitted(recipe: Recipe, saved: Float64Array): Model {
  const model = fitRecipe(recipe)
  const scores = model.checkScores()
  if (scores.every((score, at) => Math.abs(score - saved[at]) <= TOLERANCE)) return model
  throw new InputError(
    `The plugin ${quoted(recipe.construction.name)} was fitted again, and gave other scores than when the model was saved. It must draw all its random numbers from random_state. Train the model again.`,
  )
}

export const pluginKind: StateKind = ({ features, classCount }) => {
  const [first, ...others] = features.map(columnSchema)
  const columns: z.ZodType<Column[]> = z.tuple([first, ...others])
  return z
    .strictObject({
      kind: z.literal('plugin'),
      construction: z.strictObject({
        name: z.string().regex(PLUGIN_NAME),
        fingerprint: factsSchema.shape.fingerprint,
        parameters: z.record(keySchema, dataSchema),
        floats: z.array(keySchema),
      }),
      takesMissing: z.boolean(),
      seed: z.int32().min(0),
      features: columns,
      labels: ints({ max: classCount - 1 }),
      checkScores: floats({ min: 0, max: 1 }),
    })
    .transform(
      must(
        ({ features: own, labels }) =>
          labels.length > 0 && own.every(({ values }) => values.length === labels.length),
        'its rows and labels do not match',
      ),
    )
    .transform(({ checkScores, ...state }): Model => {
      const recipe = { ...state, classCount }
      let model: Model | undefined
      return {
        predict: (rows) => (model ??= refitted(recipe, checkScores)).predict(rows),
        state: () => recipeState(recipe, checkScores),
      }
    })
}
