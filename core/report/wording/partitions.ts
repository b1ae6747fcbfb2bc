import type { PartitionFindings } from '#core/base/findings/partitions'
import { counted, listed, quoted } from '#core/base/text'
import { differenceClause } from '#core/read/folds/differences'
import type { Wordings } from './wording'

export const PARTITION_WORDINGS: Wordings<PartitionFindings> = {
  'partitions-withheld': {
    fact: ({ file, difference }) =>
      `${file} is not the other test partitions together: ${differenceClause(difference)}. ` +
      'The training files may have been resampled, as with SMOTE, or cut short, so these are not ' +
      'offered as published partitions. The rows are those of the test files.',
    advice: () => 'To use them as folds, put only the tst files in a folder.',
  },
  'partitions-without-training': {
    fact: () => 'There are no training files: each fold is trained on the other test partitions.',
  },
  'partition-lines': {
    fact: () => 'Lines are counted within each test partition.',
    advice: () => 'Open one alone to see its own notes.',
  },
  'test-columns-left-out': {
    fact: ({ file, columns }) =>
      `Left out ${counted(columns.length, 'column')} that only the test file ${file} has: ${listed(columns.map(quoted))}.`,
  },
  'test-columns-by-position': {
    fact: ({ file }) =>
      `The columns of the test file ${file} are matched by position, since only one of the two files names them.`,
  },
  'test-labels-matched': {
    fact: ({ file, pairs }) => {
      const list = pairs.map(({ test, training }) => `${quoted(test)} as ${quoted(training)}`)
      return `Labels of the test file ${file} are read as those of the training file: ${listed(list)}.`
    },
  },
  'test-labels-unknown': {
    fact: ({ file, labels }) =>
      `The test file ${file} has labels that no training row has, so no model can predict them: ${listed(labels.map(quoted))}.`,
  },
}
