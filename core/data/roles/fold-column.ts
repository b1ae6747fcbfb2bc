import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { isMissing, type Column } from '../columns'

const MOST_FOLDS = 1000
/** scikit-learn's `PredefinedSplit` marks such rows with -1. */
const TRAINING = /^(-1|train|training|learn)$/i
const VALIDATION = /^(val|valid|validation|dev)$/i
const TEST = /^(test|testing|hold-?out)$/i

/**
 * Each row's fold from 1, in the order of the column's values, or 0 for a row that is only trained
 * on. Beside test rows, validation rows are training rows, since Ballast makes its own.
 */
export function foldsFrom(column: Column): Int32Array {
  const { name, values } = column
  const textOf = (value: number): string =>
    column.kind === 'numeric' ? String(value) : column.categories[value]
  const used = [...new Set(values.filter((_, row) => !isMissing(column, row)))].sort(
    (a, b) => a - b,
  )
  const hasTest = used.some((value) => TEST.test(textOf(value)))
  const tested = used.filter(
    (value) => !TRAINING.test(textOf(value)) && !(hasTest && VALIDATION.test(textOf(value))),
  )
  const numbers = new Map(tested.map((value, at) => [value, at + 1]))
  const folds = Int32Array.from(values, (value) => numbers.get(value) ?? 0)
  const refuse = (cause: string): never => {
    throw new InputError(
      `the fold column ${quoted(name)} ${cause}. It must hold each row's fold, such as 1 to 5, or the words train and test.`,
    )
  }
  if (tested.length > MOST_FOLDS)
    refuse(`has ${tested.length} values, and the limit is ${MOST_FOLDS}`)
  if (tested.length === 0) refuse('marks no row for testing')
  if (tested.length === 1 && !folds.includes(0))
    refuse('has one value, which leaves no row to train on')
  return folds
}
