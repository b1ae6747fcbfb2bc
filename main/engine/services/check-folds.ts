import { InputError } from '#core/base/errors'
import type { Preset } from '#core/experiment/preset/types'
import { schemeOn } from '#core/experiment/plan/scheme'
import type { Importer } from './datasets/importer'
import type { StoredDataset } from '#engine/store/datasets'

/** Where groups meet a time or copies, only drawing the folds shows whether each can be filled. */
export async function checkFolds(
  importer: Importer,
  { validation: asked, seed }: Preset,
  dataset: StoredDataset,
): Promise<void> {
  const { validation, given, group, time, ...scheme } = schemeOn(asked, dataset.summary)
  if (given || !group || (time === null && validation.duplicates === 'split')) return
  const folds = Array.from({ length: scheme.folds }, (_, at) => ({
    validation,
    seed,
    repeat: 1,
    fold: at + 1,
  }))
  try {
    await importer.ask('checkFolds', { ...importer.addressOf(dataset), folds }, dataset.name)
  } catch (error) {
    throw error instanceof InputError ? error.at(dataset.name) : error
  }
}
