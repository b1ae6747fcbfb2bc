import { counted } from '#core/base/text'
import { takeInts } from '#core/data/columns'
import type { Split } from '#core/data/splitters/splitter'
import type { DatasetSummary } from '#core/data/summary-types'
import { unlessAllOthers, type JobData } from '../job'
import type { NamedSummary } from '../plan'
import type { Preset } from '../preset-types'
import { schemeOn } from '../scheme'
import type { TestFold } from './types'

type Drawn = Pick<Preset, 'validation' | 'seed'>

/** Drawn by the code that the jobs use, so they are known before any job has run. */
export function* foldSplits(
  { splitOf }: JobData,
  summary: DatasetSummary,
  preset: Drawn,
): Generator<Split & Pick<TestFold, 'repeat' | 'fold'>> {
  const { validation, repeats, folds } = schemeOn(preset.validation, summary)
  for (let repeat = 1; repeat <= repeats; repeat++) {
    for (let fold = 1; fold <= folds; fold++) {
      yield { repeat, fold, ...splitOf({ validation, seed: preset.seed, repeat, fold }) }
    }
  }
}

export function testFolds(jobData: JobData, summary: DatasetSummary, preset: Drawn): TestFold[] {
  return Array.from(foldSplits(jobData, summary, preset), ({ training, test, ...place }) => ({
    ...place,
    rows: test,
    actual: takeInts(jobData.data.labels, test),
    trainingRows: unlessAllOthers(training.length, test, jobData),
  }))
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
