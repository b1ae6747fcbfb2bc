// Refuses new numbers that are on another scale than those of training.
import { quoted } from '#core/base/text'
import type { NumericColumn } from '#core/data/columns'
import type { BuiltColumn } from '#core/read/columns/context'
import { fileError } from '#core/read/table'
import type { ModelColumn, NumericModelColumn, TrainingRange } from '../card'
import { rangeOf } from './ranges'

/** Halfway, as a factor, between a fraction and its percentage. */
const FAR_LARGER = 10

function largestOf(range: TrainingRange | undefined): number {
  return range ? Math.max(-range.min, range.max) : 0
}

/** 90 and 90% differ a hundredfold, and a sheet's 0.9 does not show which it is. The sizes do. */
function checkPercentages(
  fileName: string,
  trained: NumericModelColumn,
  found: NumericColumn,
): void {
  const isPercent = found.unit === '%'
  if (!trained.range || isPercent === (trained.unit === '%')) return
  const sizes = [trained.range, rangeOf(found)].map(largestOf)
  const [bare, fraction] = isPercent ? sizes : sizes.toReversed()
  if (bare <= FAR_LARGER * Math.max(1, fraction)) return
  const cause = isPercent
    ? `holds percentages, which are read as fractions, but the model was trained on plain numbers up to ${bare}. Remove the "%".`
    : `holds plain numbers up to ${bare}, but the model was trained on percentages. Write 90% or 0.9 for 90 percent.`
  throw fileError(fileName, `column ${quoted(found.name)} ${cause}`)
}

const KINDS = { calendar: 'dates', clock: 'times of day' }

function checkDates(fileName: string, trained: NumericModelColumn, built: BuiltColumn): void {
  const { column, doubts } = built
  const name = quoted(column.name)
  if (column.kind === 'numeric' && column.date && trained.date && column.date !== trained.date) {
    const cause = `holds ${KINDS[column.date]}, but the model was trained on ${KINDS[trained.date]}.`
    throw fileError(fileName, `column ${name} ${cause} Correct the column.`)
  }
  const doubt = doubts.find((one) => one.code === 'unclear-date-order')
  if (!doubt) return
  throw fileError(
    fileName,
    (voice) =>
      `neither this file nor the training file shows how to read ${quoted(doubt.example)} in column ${name}. ` +
      `Write the dates as 2024-01-31${voice.either(`, or give ${voice.option('dateOrder')}`, '')}.`,
  )
}

/** `built` follows the model's columns. */
export function checkForms(fileName: string, columns: ModelColumn[], built: BuiltColumn[]): void {
  columns.forEach((trained, at) => {
    const { column } = built[at]
    if (trained.kind !== 'numeric' || column.kind !== 'numeric') return
    checkPercentages(fileName, trained, column)
    checkDates(fileName, trained, built[at])
  })
}
