import type { DatasetReference } from '#core/experiment/preset/types'
import { PresetData, type PresetDataRequest } from '#engine/files/preset-data/preset-data'
import type { FileInspector } from '#engine/files/preset-data/refit'
import { readPresetFile } from '#engine/files/preset-files'
import type { FileContext } from './context'

export const readFile = readPresetFile

/** The files that a preset stands for, each with its reading options. */
export async function findData(
  request: PresetDataRequest,
  context: FileContext,
): Promise<DatasetReference[]> {
  // Reading the preset's own file should not wait for every reader.
  const { expand, peek, preview } = await import('./reading')
  const inspector: FileInspector = { expand, peek, preview: (file) => preview(file, context) }
  return new PresetData(inspector, request, (note) => context.post({ note })).references()
}
