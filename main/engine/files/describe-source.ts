import { InputError } from '#core/base/errors'
import type { Dataset } from '#core/data/dataset'
import { describeDataset, type Description } from '#core/data/summary'
import type { DatasetReference } from '#core/experiment/preset/types'

/** `describeDataset`, with the file named in its errors. */
export function describeSource(dataset: Dataset, reference: DatasetReference): Description {
  try {
    return describeDataset(dataset, reference)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw error.at(reference.path)
  }
}
