import { counted } from '#core/base/text'
import { takeInts } from '#core/data/columns'
import type { StudyRows } from '#core/data/study-rows'
import type { DatasetSummary } from '#core/data/summary-types'
import { prepareJobData } from '../job'
import type { NamedSummary } from '../plan'
import type { Preset } from '../preset-types'
import { schemeOn } from '../scheme'
import type { TestFold } from './types'

/** Drawn by the code that the jobs use, so they are known before any job has run. */
export function* testFolds(
  data: StudyRows,
  summary: DatasetSummary,
  preset: Pick<Preset, 'validation' | 'seed'>,
): Generator<TestFold> {
  const { splitOf } = prepareJobData(data)
  const { validation, repeats, folds } = schemeOn(preset.validation, summary)
  for (let repeat = 1; repeat <= repeats; repeat++) {
    for (let fold = 1; fold <= folds; fold++) {
      const rows = splitOf({ validation, seed: preset.seed, repeat, fold }).test
      yield { repeat, fold, rows, actual: takeInts(data.labels, rows) }
    }
  }
}

/** Where a row's number is not its position in the user's file. */
export function numberingNotes(datasets: NamedSummary[]): string[] {
  return datasets
    .filter(({ summary }) => summary.leftOutRows > 0)
    .map(
      ({ name, summary }) =>
        `${name}: the row numbers do not count the ${counted(summary.leftOutRows, 'row')} left out for having no class, or one that was not chosen. Drop the same rows before you use the folds.`,
    )
}
