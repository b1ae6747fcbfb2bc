// The main process remembers the model and the file that were chosen last, so no call names a path.
import { z } from 'zod'
import {
  importanceOptionsSchema,
  type PermutationImportance,
} from '#core/analysis/model/importance-types'
import { readOptionsSchema } from '#core/data/options'
import type { ScoresPreview, ShownModel } from '#core/report/model/preview'
import { id, nothing, position, type Saved } from './fields'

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

/** Null where the user cancels. */
export interface ModelAnswers {
  'models.train': ShownModel | null
  'models.importance': PermutationImportance | null
  'models.open': ShownModel | null
  'models.chooseRows': { path: string; sheets: string[] } | null
  'models.score': ScoresPreview | null
  'models.saveScores': Saved
}
