import { InputError } from '#core/base/errors'
import { hasTwoClasses, NEEDS_TWO_CLASSES } from '#core/experiment/lens/lens'
import { thresholdScores, type ThresholdScores } from '#core/experiment/lens/threshold-scores'
import { readStore } from '#engine/store/store'
import { storedFolds } from '#engine/store/stored-methods'
import type { Handlers } from './catalogue'

export interface ExplorationTasks {
  sortScores: {
    input: { databasePath: string; id: number; dataset: number; method: number }
    output: ThresholdScores | null
  }
}

export const explorationTasks: Handlers<keyof ExplorationTasks> = {
  sortScores: ({ databasePath, id, dataset, method }) =>
    readStore(databasePath, async (store) => {
      const experiment = store.experiments.get(id)
      const folds = storedFolds(store, experiment, dataset, method)
      if (folds.length === 0 || folds.some(({ status }) => status !== 'done')) {
        throw new InputError('This method has not finished on this data set.')
      }
      if (!hasTwoClasses(experiment.datasets[dataset].summary)) {
        throw new InputError(NEEDS_TWO_CLASSES)
      }
      return thresholdScores(folds)
    }),
}
