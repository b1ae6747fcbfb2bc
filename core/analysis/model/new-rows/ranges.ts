// Only the values can show that a column is in another unit, or, with no names to match, that it is
// another column. Honest rows drift and have outliers, so a column counts only where most of its
// cells are out of place.
import type { Column, NumericColumn } from '#core/data/columns'
import { isSorted } from '#core/data/date-readings'
import { ListedColumn } from '#core/data/listed-column'
import { isPeriodName } from '#core/data/roles/names'
import { dateColumns } from '#core/data/roles/timing'
import type { ModelColumn, TrainingRange } from '../card'

/** Distances beyond the training range, in widths of that range. */
const [FAR, VERY_FAR] = [1, 3]
const NEARLY_ALL = 0.9
/** Fewer cells may all be outliers. */
const FEWEST_CELLS = 3
/** An analyst may well score a handful of cases because they are extreme. */
const CELLS_FOR_A_DOUBT = { veryFar: 5, outside: 10 }
/** Fewer training values show too little of a range, which is then taken to be wider. */
const ENOUGH_VALUES = 20

export function rangeOf({ values }: NumericColumn): TrainingRange | undefined {
  let [min, max, count, isWhole] = [Infinity, -Infinity, 0, true]
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (Number.isNaN(value)) continue
    if (value < min) min = value
    if (value > max) max = value
    isWhole &&= Number.isInteger(value)
    count++
  }
  return count > 0 ? { min, max, count, isWhole } : undefined
}

/** Of a training column: whether it holds dates or years, or counts time down the rows. */
export function tellsTime(column: NumericColumn): boolean {
  if (column.date) return column.date === 'calendar'
  return dateColumns([column]).size > 0 || (isPeriodName(column.name) && isSorted(column.values))
}

export interface OutOfRange {
  /** Among the model's columns. */
  at: number
  range: TrainingRange
  example: number
  /** Those that are not missing. */
  cells: number
  /** Of most of its cells. */
  isVeryFar: boolean
  /** Nearly all of its cells are outside the range, or most are very far. */
  liesOutside: boolean
}

function strangerIn(
  values: Float64Array,
  range: TrainingRange,
  at: number,
): OutOfRange | undefined {
  const { min, max, count, isWhole } = range
  const width = (max - min || Math.max(Math.abs(max), 1)) * Math.max(1, ENOUGH_VALUES / count)
  const distance = (value: number): number => Math.max(min - value, value - max)
  let [cells, outside, far, veryFar, fractions] = [0, 0, 0, 0, 0]
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (Number.isNaN(value)) continue
    cells++
    if (!Number.isInteger(value)) fractions++
    if (value >= min && value <= max) continue
    outside++
    if (distance(value) > FAR * width) far++
    if (distance(value) > VERY_FAR * width) veryFar++
  }
  const isMost = (some: number, share = 0.5): boolean => some > share * cells
  const isVeryFar = isMost(veryFar)
  const liesOutside = isVeryFar || isMost(count >= ENOUGH_VALUES ? outside : far, NEARLY_ALL)
  const found = (isExample: (value: number) => boolean): OutOfRange => {
    const example = values[values.findIndex(isExample)]
    return { at, range, example, isVeryFar, cells, liesOutside }
  }
  if (isVeryFar) return found((value) => distance(value) > VERY_FAR * width)
  if (isMost(far)) return found((value) => distance(value) > FAR * width)
  if (cells < FEWEST_CELLS) return undefined
  if (isMost(outside, NEARLY_ALL)) return found((value) => distance(value) > 0)
  const hasNewFractions = isWhole && count >= ENOUGH_VALUES && isMost(fractions)
  return hasNewFractions ? found((value) => Math.abs(value % 1) > 0) : undefined
}

/** An entry for each column that can be judged. New rows are expected to be later. */
function judge(columns: ModelColumn[], features: Column[]): (OutOfRange | undefined)[] {
  const read = ListedColumn.reader()
  return columns.flatMap((column, at) => {
    const feature = read(features[at])
    if (column.kind !== 'numeric' || !column.range || column.isTime) return []
    return feature.kind === 'numeric' ? [strangerIn(feature.values, column.range, at)] : []
  })
}

/** The columns that cannot be the model's. None if the file may be honest. */
export function columnsOutOfRange(columns: ModelColumn[], features: Column[]): OutOfRange[] {
  const judged = judge(columns, features)
  const found = judged.filter((one) => one !== undefined)
  const share = features[0].values.length >= FEWEST_CELLS ? 1 / 5 : 1 / 2
  const areSeveral = found.length >= Math.max(2, share * judged.length)
  return areSeveral ? found : found.filter((one) => one.isVeryFar && one.cells >= FEWEST_CELLS)
}

/** Those that may be in another unit. A model learns nothing from a column that never varied. */
export function columnsOutsideRange(columns: ModelColumn[], features: Column[]): OutOfRange[] {
  return judge(columns, features)
    .filter((one) => one !== undefined)
    .filter(({ liesOutside, range }) => liesOutside && range.min < range.max)
}

/** Whether it has too many cells for all of them to be honest extremes. */
export function isDoubtful({ cells, isVeryFar }: OutOfRange): boolean {
  return cells >= CELLS_FOR_A_DOUBT[isVeryFar ? 'veryFar' : 'outside']
}
