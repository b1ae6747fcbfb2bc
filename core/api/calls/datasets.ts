import { z } from 'zod'
import type { Distribution, Profile, Projection } from '#core/analysis/profile/types'
import { readOptionsSchema } from '#core/data/options'
import type { DatasetDetail, ShownRow } from '#core/data/summary-types'
import type { SourceChange } from '#core/report/wording/storage'
import {
  SIDES,
  type DatasetEntry,
  type ImportPreview,
  type ImportRequest,
  type OpenReport,
  type Removal,
} from '../library-types'
import { call, id, name, position, type Saved } from './call'

const options = readOptionsSchema
/** Steps as a preset has them. */
const samplers = z.array(z.record(z.string(), z.unknown()))

export const datasetCalls = {
  'datasets.list': call().returns<DatasetEntry[]>(),
  'datasets.pick': call({ kind: z.enum(['files', 'folder']) }).returns<OpenReport | null>(),
  /** Only the preload may make this call, for files that the user dropped. */
  'datasets.openDropped': call({ paths: z.array(name) }).returns<OpenReport>(),
  'datasets.openOfPreset': call({ name, side: z.enum(SIDES).optional() }).returns<OpenReport>(),
  'datasets.addExamples': call().returns<OpenReport>(),
  /** Null, with nothing changed, where that would take in an edited file. */
  'datasets.update': call({ id, options }).returns<DatasetEntry | null>(),
  'datasets.remove': call({ id }),
  'datasets.changes': call().returns<SourceChange[]>(),
  /** `options` take the place of its own, and name the columns of its stored copy. */
  'datasets.reread': call({ id, options: options.optional() }).returns<OpenReport>(),
  /** Asks where the file is now. */
  'datasets.locate': call({ id }).returns<OpenReport | null>(),
  'datasets.removal': call({ ids: z.array(id) }).returns<Removal>(),
  'datasets.duplicate': call({ id }).returns<DatasetEntry>(),
  'datasets.rename': call({ names: z.array(z.strictObject({ id, name })) }),

  'datasets.detail': call({ id }).returns<DatasetDetail>(),
  'datasets.rows': call({
    id,
    firstRow: position,
    rows: z.int().min(1).max(200),
    firstColumn: position,
    columns: z.int().min(0).max(200),
  }).returns<ShownRow[]>(),
  'datasets.profile': call({ id }).returns<Profile>(),
  /** A page of the input columns. */
  'datasets.distributions': call({
    id,
    first: position,
    count: z.int().min(1).max(200),
  }).returns<Distribution[]>(),
  /** With no samplers, it shows the data as it is. */
  'datasets.projection': call({ id, samplers }).returns<Projection>(),
  'datasets.saveResampled': call({
    id,
    samplers,
    suggestedName: name,
    extension: z.enum(['csv', 'dat', 'arff']),
  }).returns<Saved>(),

  'imports.edit': call({ id }).returns<ImportRequest>(),
  /** Only these two change the test file. `test` in the page's options is always ignored. */
  'imports.pickTest': call({ ticket: id }).returns<{ test: string } | null>(),
  'imports.removeTest': call({ ticket: id }),
  'imports.preview': call({ ticket: id, options }).returns<ImportPreview>(),
  'imports.confirm': call({ ticket: id, options }).returns<DatasetEntry>(),
  'imports.discard': call({ ticket: id }),
}
