// The tasks that read an experiment's stored scores, or check new ones against its folds.
import { InputError } from '#core/base/errors'
import { hasTwoClasses, NEEDS_TWO_CLASSES } from '#core/experiment/lens/lens'
import { thresholdScores, type ThresholdScores } from '#core/experiment/lens/threshold-scores'
import { writeFileAtomically } from '#engine/files/files'
import { deriveCell, type CellRequest, type DerivedCell } from '#engine/store/cell-reader'
import { storedFolds } from '#engine/store/stored-methods'
import type { TaskContext } from './context'
import { csvExport, type CsvRequest } from './csv-exports'
import { checkScoresFile, type CheckedScores } from './imported-scores'

export function cell(request: CellRequest, { read }: TaskContext): Promise<DerivedCell> {
  return read((store) => deriveCell(store, request))
}

/** Null where only labels were imported. */
export function sortedScores(
  { id, dataset, method }: { id: number; dataset: number; method: number },
  { read }: TaskContext,
): Promise<ThresholdScores | null> {
  return read((store) => {
    const experiment = store.experiments.get(id)
    const folds = storedFolds(store, experiment, dataset, method)
    if (folds.length === 0 || folds.some(({ status }) => status !== 'done')) {
      throw new InputError('This method has not finished on this data set.')
    }
    if (!hasTwoClasses(experiment.datasets[dataset].summary)) {
      throw new InputError(NEEDS_TWO_CLASSES)
    }
    return thresholdScores(folds)
  })
}

export function saveCsv(
  request: CsvRequest & { path: string },
  { read }: TaskContext,
): Promise<void> {
  return read((store) => writeFileAtomically(request.path, csvExport(store, request)))
}

export function checkImport(
  { id, path }: { id: number; path: string },
  { read }: TaskContext,
): Promise<CheckedScores> {
  return read((store) => checkScoresFile(store.snapshots, store.experiments.get(id), path))
}
