// The tasks that train, save and apply a model.
import { statSync } from 'node:fs'
import type { ModelCard } from '#core/analysis/model/card'
import { foldImportance, type FoldImportance } from '#core/analysis/model/importance'
import type { ImportanceOptions } from '#core/analysis/model/importance-types'
import {
  modelBytes,
  MOST_MODEL_BYTES,
  openModel,
  type SavedModel,
} from '#core/analysis/model/model-file'
import type { ScoringOptions } from '#core/analysis/model/new-rows/carried'
import { readNewRows } from '#core/analysis/model/new-rows/read-new-rows'
import { predictionsCsv, scoreNewRows, type ScoredRows } from '#core/analysis/model/predictions'
import { trainModel, type Training } from '#core/analysis/model/train'
import { InputError } from '#core/base/errors'
import type { Dataset } from '#core/data/dataset'
import type { Job } from '#core/experiment/job/job'
import { findingSchema } from '#core/report/wording/finding-schema'
import { readBytes, withFile, writeFileAtomically } from '#engine/files/files'
import { loadTable } from '#engine/files/load-source'
import type { TaskContext } from './context'
import { datasetAt, jobDataAt, type DatasetAddress } from './snapshot-cache'

interface TrainingRequest {
  training: Training
  out: string
}

function readModelFile(path: string): SavedModel {
  const stats = withFile('read', path, () => statSync(path))
  if (stats.isFile() && stats.size <= MOST_MODEL_BYTES)
    return openModel(path, readBytes(path), findingSchema)
  const limit = `${MOST_MODEL_BYTES / 1e6} MB`
  throw new InputError(`${path} is not a Ballast model, which is a file of at most ${limit}.`)
}

export function train({
  dataset,
  training,
  out,
}: TrainingRequest & { dataset: Dataset }): ModelCard {
  const saved = trainModel(dataset, training)
  writeFileAtomically(out, modelBytes(saved))
  return saved.card
}

export function trainStored(
  input: DatasetAddress & TrainingRequest,
  context: TaskContext,
): ModelCard {
  return train({ ...input, dataset: datasetAt(input, context) })
}

export function open(path: string): ModelCard {
  return readModelFile(path).card
}

/** The card comes back too, since the file may have been replaced since it was opened. */
export async function score({
  model,
  path,
  options,
}: {
  model: string
  path: string
  options: ScoringOptions
}): Promise<{ card: ModelCard; scored: ScoredRows }> {
  const saved = readModelFile(model)
  const rows = await readNewRows((own) => loadTable(path, own), saved.card, options)
  return { card: saved.card, scored: scoreNewRows(saved, rows) }
}

export function saveScores({ scored, out }: { scored: ScoredRows; out: string }): void {
  writeFileAtomically(out, predictionsCsv(scored))
}

export function permuteFold(
  input: DatasetAddress & { job: Job; options: ImportanceOptions },
  context: TaskContext,
): FoldImportance | null {
  return foldImportance(jobDataAt(input, context), input.job, input.options)
}
