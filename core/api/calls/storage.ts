import { z } from 'zod'
import { readOptionsSchema } from '#core/data/options'
import type { Footprint, SourceChange } from '#core/report/wording/storage'
import type { OpenReport } from '../library-types'
import type { StorageNotice } from '../storage-types'
import { id, nothing } from './fields'

export const storageCalls = {
  'storage.notices': nothing,
  'datasets.changes': nothing,
  /** `options` take the place of its own, and name the columns of its stored copy. */
  'datasets.reread': z.strictObject({ id, options: readOptionsSchema.optional() }),
  'datasets.locate': z.strictObject({ id }),
  'datasets.footprint': z.strictObject({ id }),
  'experiments.changes': z.strictObject({ id }),
  'experiments.footprint': z.strictObject({ id }),
}

export interface StorageAnswers {
  'storage.notices': StorageNotice[]
  'datasets.changes': SourceChange[]
  'datasets.reread': OpenReport
  /** Asks where the file is now. Null when the user cancels. */
  'datasets.locate': OpenReport | null
  /** The bytes of its stored copy, or null where something else keeps that. */
  'datasets.footprint': number | null
  'experiments.changes': SourceChange[]
  'experiments.footprint': Footprint
}
