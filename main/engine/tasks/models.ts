import type { Job } from '#core/experiment/job/job'
import type { ModelCard } from '#core/analysis/model/card'
import { foldImportance, type FoldImportance } from '#core/analysis/model/importance'
import type { ImportanceOptions } from '#core/analysis/model/importance-types'
import { predictionsCsv, type ScoredRows } from '#core/analysis/model/predictions'
import type { Training } from '#core/analysis/model/train'
import { writeFileAtomically } from '#engine/files/files'
import { readModelFile, scoreFile, trainAndSave, type FileToScore } from '#engine/files/model-files'
import { datasetAt, jobDataAt } from './snapshot-cache'
import type { Handlers, MappedSnapshot, SnapshotAddress } from './catalogue'

export interface ModelTasks {
  trainModel: { input: SnapshotAddress & { training: Training; out: string }; output: ModelCard }
  openModel: { input: { path: string }; output: ModelCard }
  /** The card comes back too, since the file may have been replaced since it was opened. */
  scoreFile: {
    input: { model: string; rows: FileToScore }
    output: { card: ModelCard; scored: ScoredRows }
  }
  writePredictions: { input: { scored: ScoredRows; out: string }; output: undefined }
  permuteFold: {
    input: MappedSnapshot & { job: Job; options: ImportanceOptions }
    output: FoldImportance | null
  }
}

export const modelTasks: Handlers<keyof ModelTasks> = {
  trainModel: (input) => trainAndSave(datasetAt(input), input.training, input.out),
  openModel: ({ path }) => readModelFile(path).card,
  async scoreFile({ model, rows }) {
    const saved = readModelFile(model)
    return { card: saved.card, scored: await scoreFile(saved, rows) }
  },
  writePredictions: ({ scored, out }) => void writeFileAtomically(out, predictionsCsv(scored)),
  permuteFold: (input) => foldImportance(jobDataAt(input), input.job, input.options),
}
