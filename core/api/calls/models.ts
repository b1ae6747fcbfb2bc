// The main process remembers the model and the file that were chosen last, so no call names a path.
import { z } from 'zod'
import {
  importanceOptionsSchema,
  type PermutationImportance,
} from '#core/analysis/model/importance-types'
import { readOptionsSchema } from '#core/data/options'
import type { ScoresPreview, ShownModel } from '#core/report/model/preview'
import { call, cell, type Saved } from './call'

const scoring = readOptionsSchema
  .omit({ test: true })
  .extend({ withInputs: z.boolean().optional() })

/** Null where the user cancels. */
export const modelCalls = {
  'models.train': call(cell).returns<ShownModel | null>(),
  'models.importance': call({
    ...cell,
    options: importanceOptionsSchema,
  }).returns<PermutationImportance | null>(),
  'models.open': call().returns<ShownModel | null>(),
  'models.chooseRows': call().returns<{ path: string; sheets: string[] } | null>(),
  'models.score': call({ options: scoring }).returns<ScoresPreview | null>(),
  'models.saveScores': call().returns<Saved>(),
}
