import type {
  ColumnHeading,
  PartitionFindings,
  TrainingDifference,
} from '#core/base/findings/partitions'
import { counted, listed, quoted } from '#core/base/text'
import type { Wordings } from './wording'

const heading = ({ name, type }: ColumnHeading): string => `${quoted(name)} (${type})`

/** A clause about a partition's file. */
export function differenceClause(difference: TrainingDifference): string {
  switch (difference.kind) {
    case 'width':
      return `it has ${counted(difference.width, 'column')}, not ${difference.expected}`
    case 'column':
      return `its column ${difference.column} is ${heading(difference.found)}, not ${heading(difference.expected)}`
    case 'output':
      return 'it has another output'
    case 'rows': {
      const { extra, lacking } = difference
      const faults = [
        ...(extra > 0 ? [`has ${counted(extra, 'row')} more`] : []),
        ...(lacking > 0 ? [`lacks ${lacking} of their rows`] : []),
      ]
      return `it ${faults.join(' and ')}`
    }
  }
}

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
