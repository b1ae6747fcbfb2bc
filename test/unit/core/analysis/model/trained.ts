import { openModel } from '#core/analysis/model/model-file'
import { trainModel } from '#core/analysis/model/train'
import type { Dataset } from '#core/data/dataset'
import type { ReadOptions } from '#core/data/options'
import { describeDataset } from '#core/data/summary'
import { parsePreset } from '#core/experiment/preset/parse'
import { readDataset } from '#core/read/read-dataset'
import { findingSchema } from '#core/report/wording/finding-schema'

export const fileOf = (text: string, name = 'new.csv') => ({
  name,
  bytes: new TextEncoder().encode(text),
})

export const trained = (text: string, options: ReadOptions = {}, given?: object, asked?: object) =>
  trainedOn(readDataset(fileOf(text, 'old.csv'), options), options, given, asked)

export function trainedOn(
  dataset: Dataset,
  options: ReadOptions = {},
  given: object = { learner: { id: 'boosted-trees', rounds: 3 } },
  asked: object = {},
) {
  const source = { ...describeDataset(dataset, options), name: 'old', options }
  const { methods, validation } = parsePreset(
    { methods: [{ name: 'Trial', ...given }], validation: asked },
    'preset',
  )
  return {
    dataset,
    ...trainModel(dataset, {
      source,
      method: methods[0],
      validation,
      seed: 1,
      ballastVersion: '1.2.3',
    }),
  }
}

export const opened = (bytes: Uint8Array) => openModel('m', bytes, findingSchema)
