import { spelled } from '#core/base/prose'
import { inQuotes } from '#core/base/text'
import { splitterFor } from '#core/data/splitters/catalogue'
import type { ValidationKind } from './kind'

export const crossValidation: ValidationKind<'stratified', { folds: number }> = {
  id: 'stratified',
  label: 'Stratified cross-validation',
  parameters: {
    folds: {
      label: 'Folds',
      help: 'Each row is tested once, by a model that was fitted on the other folds.',
      default: 10,
      range: { min: 2, max: 1000, integer: true },
    },
  },
  folds: ({ folds }) => folds,
  rowsInAFold: ({ folds }, rows) => rows / folds,
  draw: (data, { folds }, random) => splitterFor(data).draw(data, { folds }, random),
  caption: ({ folds }, { time }) =>
    time === null
      ? `stratified ${folds}-fold cross-validation`
      : `time-ordered ${folds}-fold validation by ${inQuotes(time)}`,
  inPaper: ({ folds }, { time }) =>
    time === null
      ? `stratified ${folds}-fold cross-validation`
      : `time-ordered ${folds}-fold validation`,
  timeRule: ({ folds }, column) =>
    `the instances were ordered by ${column} and cut into ${spelled(folds + 1)} blocks, and each block but the first was tested by a model fitted on the earlier ones`,
}
