import { z } from 'zod'
import { readOptionsSchema } from '#core/data/options'
import type { DatasetDetail } from '#core/data/summary-types'
import type { Distribution, Profile, Projection } from '#core/analysis/profile/types'
import {
  SIDES,
  type DatasetEntry,
  type ImportPreview,
  type ImportRequest,
  type OpenReport,
} from '../library-types'
import { id, name, nothing, type Saved } from './fields'

const samplers = z.array(z.record(z.string(), z.unknown()))

export const datasetCalls = {
  'datasets.list': nothing,
  'datasets.pick': z.strictObject({ kind: z.enum(['files', 'folder']) }),
  'datasets.openDropped': z.strictObject({ paths: z.array(name) }),
  'datasets.openOfPreset': z.strictObject({ name, side: z.enum(SIDES).optional() }),
  'datasets.addExamples': nothing,
  'datasets.update': z.strictObject({ id, options: readOptionsSchema }),
  'datasets.detail': z.strictObject({ id }),
  'datasets.remove': z.strictObject({ id }),
  'datasets.profile': z.strictObject({ id }),
  /** A page of the input columns, counted from 0. */
  'datasets.distributions': z.strictObject({
    id,
    first: z.int().min(0),
    count: z.int().min(1).max(200),
  }),
  /** `samplers` are steps as a preset has them; none shows the data as it is. */
  'datasets.projection': z.strictObject({
    id,
    samplers,
  }),
  'datasets.saveResampled': z.strictObject({
    id,
    samplers,
    suggestedName: name,
    extension: z.enum(['csv', 'dat', 'arff']),
  }),

  'imports.edit': z.strictObject({ id }),
  /** Only these two change the test file. `test` in the page's options is never heeded. */
  'imports.pickTest': z.strictObject({ ticket: id }),
  'imports.removeTest': z.strictObject({ ticket: id }),
  'imports.preview': z.strictObject({ ticket: id, options: readOptionsSchema }),
  'imports.confirm': z.strictObject({ ticket: id, options: readOptionsSchema }),
  'imports.discard': z.strictObject({ ticket: id }),
}

export interface DatasetAnswers {
  'datasets.list': DatasetEntry[]
  'datasets.pick': OpenReport | null
  'datasets.openDropped': OpenReport
  'datasets.openOfPreset': OpenReport
  'datasets.addExamples': OpenReport
  /** Null, with nothing changed, where that would take in an edited file. */
  'datasets.update': DatasetEntry | null
  'datasets.detail': DatasetDetail
  'datasets.remove': undefined
  'datasets.profile': Profile
  'datasets.distributions': Distribution[]
  'datasets.projection': Projection
  'datasets.saveResampled': Saved

  'imports.edit': ImportRequest
  /** The path, to be shown. Null where the user cancels. */
  'imports.pickTest': { test: string } | null
  'imports.removeTest': undefined
  'imports.preview': ImportPreview
  'imports.confirm': DatasetEntry
  'imports.discard': undefined
}
