import { InputError } from '#core/base/errors'
import type { Method } from '#core/experiment/preset/types'
import type { StoredDataset } from '#engine/store/datasets'
import type { StoredExperiment } from '#engine/store/experiments'

/** Positions in an experiment's lists, from 0. */
export interface CellChoice {
  dataset: number
  method: number
}

/** A data set, and a method that Ballast can fit on it. */
export function fittableCell(
  { datasets, preset }: StoredExperiment,
  choice: CellChoice,
): { dataset: StoredDataset; method: Method } {
  const [dataset, method] = [datasets.at(choice.dataset), preset.methods.at(choice.method)]
  if (!dataset) throw new InputError('This experiment has no such data set.')
  if (!method)
    throw new InputError('An imported method cannot be fitted: only its scores are known.')
  return { dataset, method }
}
