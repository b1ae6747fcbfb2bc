import { inQuotes } from '#core/base/text'
import { splitterFor } from '#core/data/splitters/catalogue'
import type { ValidationKind } from './kind'

const percent = (share: number): string => `${Number((share * 100).toPrecision(6))}%`

export const holdout: ValidationKind<'holdout', { testShare: number }> = {
  id: 'holdout',
  label: 'Stratified hold-out',
  parameters: {
    testShare: {
      label: 'Test share',
      help: 'The share of each class that is held out for testing.',
      default: 0.25,
      range: { min: 0.01, max: 0.99 },
    },
  },
  folds: () => 1,
  rowsInAFold: ({ testShare }, rows) => rows * testShare,
  testedShare: ({ testShare }) => testShare,
  draw: (data, { testShare }, random) => splitterFor(data).draw(data, { testShare }, random),
  caption: ({ testShare }, { time }) =>
    time === null
      ? `stratified hold-out of ${percent(testShare)} of the rows`
      : `hold-out of the latest ${percent(testShare)} of the rows by ${inQuotes(time)}`,
  inPaper: ({ testShare }, { time }) =>
    `${time === null ? 'a stratified hold-out of' : 'a hold-out of the latest'} ${percent(testShare)} of the instances`,
  timeRule: (_, column) =>
    `the instances were ordered by ${column}, so that the model was fitted on earlier instances alone`,
}
