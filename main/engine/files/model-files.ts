// It imports every reader and learner, so only workers and the command line use it.
import { statSync } from 'node:fs'
import type { ModelCard } from '#core/analysis/model/card'
import {
  modelBytes,
  MOST_MODEL_BYTES,
  openModel,
  type SavedModel,
} from '#core/analysis/model/model-file'
import type { ScoringOptions } from '#core/analysis/model/new-rows/carried'
import { readNewRows } from '#core/analysis/model/new-rows/read-new-rows'
import { scoreNewRows, type ScoredRows } from '#core/analysis/model/predictions'
import { trainModel, type Training } from '#core/analysis/model/train'
import { InputError } from '#core/base/errors'
import type { Dataset } from '#core/data/dataset'
import { findingSchema } from '#core/report/wording/finding-schema'
import { readBytes, withFile, writeFileAtomically } from './files'
import { loadTable } from './load-source'

export type FileToScore = ScoringOptions & { path: string }

export function trainAndSave(dataset: Dataset, training: Training, out: string): ModelCard {
  const saved = trainModel(dataset, training)
  writeFileAtomically(out, modelBytes(saved))
  return saved.card
}

export function readModelFile(path: string): SavedModel {
  const stats = withFile('read', path, () => statSync(path))
  if (stats.isFile() && stats.size <= MOST_MODEL_BYTES)
    return openModel(path, readBytes(path), findingSchema)
  const limit = `${MOST_MODEL_BYTES / 1e6} MB`
  throw new InputError(`${path} is not a Ballast model, which is a file of at most ${limit}.`)
}

export async function scoreFile(
  saved: SavedModel,
  { path, ...options }: FileToScore,
): Promise<ScoredRows> {
  return scoreNewRows(saved, await readNewRows((own) => loadTable(path, own), saved.card, options))
}
