// The main process remembers the model and the file that were chosen last, so no call names a path.
import { z } from 'zod'
import { readOptionsSchema } from '#core/data/options'
import {
  importanceOptionsSchema,
  type PermutationImportance,
} from '#core/analysis/model/importance-types'
import { id, nothing, position, type Saved } from './fields'

export const TRAINING_ERRAND = 'Training the model'
export const SCORING_ERRAND = 'Scoring the file'

const cell = { id, dataset: position, method: position }

export const modelCalls = {
  'models.train': z.strictObject(cell),
  'models.importance': z.strictObject({ ...cell, options: importanceOptionsSchema }),
  'models.open': nothing,
  'models.chooseRows': nothing,
  'models.score': z.strictObject({
    options: readOptionsSchema.omit({ test: true }).extend({ withInputs: z.boolean().optional() }),
  }),
  'models.saveScores': nothing,
}

export interface ShownModel {
  path: string
  facts: [label: string, text: string][]
  notes: string[]
}

export interface ScoresPreview {
  model: ShownModel
  /** How many rows are predicted as each class. */
  counts: { label: string; count: number }[]
  /** Of the columns of scores. */
  headings: string[]
  /** Of the columns that come from the file. */
  carriedHeadings: string[]
  firstRows: { predicted: string; scores: number[]; carried: string[] }[]
  notes: string[]
}

/** Null where the user cancels. */
export interface ModelAnswers {
  'models.train': ShownModel | null
  'models.importance': PermutationImportance | null
  'models.open': ShownModel | null
  'models.chooseRows': { path: string; sheets: string[] } | null
  'models.score': ScoresPreview | null
  'models.saveScores': Saved
}
