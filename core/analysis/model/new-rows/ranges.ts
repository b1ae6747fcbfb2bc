// With no names to match, only the values can show that a file holds other columns. Honest rows
// drift and have outliers, so a column counts only where most of its cells are out of place.
import type { Column, NumericColumn } from '#core/data/columns'
import type { ModelColumn, TrainingRange } from '../card'

/** Distances beyond the training range, in widths of that range. */
const [OUTSIDE, FAR, VERY_FAR] = [0, 1, 3]
const NEARLY_ALL = 0.9
/** Fewer cells may all be outliers. */
const FEWEST_CELLS = 3
/** Fewer training values show too little of a range, which is then taken to be wider. */
const ENOUGH_VALUES = 20

export function rangeOf({ values }: NumericColumn): TrainingRange | undefined {
  let [min, max, count, isWhole] = [Infinity, -Infinity, 0, true]
  for (const value of values) {
    if (Number.isNaN(value)) continue
    min = Math.min(min, value)
    max = Math.max(max, value)
    isWhole &&= Number.isInteger(value)
    count++
  }
  return count > 0 ? { min, max, count, isWhole } : undefined
}

export interface OutOfRange {
  /** Among the model's columns. */
  at: number
  range: TrainingRange
  example: number
  /** It needs no second column to bear it out. */
  isPlain: boolean
}

function strangerIn(
  values: Float64Array,
  range: TrainingRange,
  at: number,
): OutOfRange | undefined {
  const { min, max, count, isWhole } = range
  const width = (max - min || Math.max(Math.abs(max), 1)) * Math.max(1, ENOUGH_VALUES / count)
  const cells = values.filter((value) => !Number.isNaN(value))
  const beyond = (widths: number): Float64Array =>
    cells.filter((value) => Math.max(min - value, value - max) > widths * width)
  const isMost = ({ length }: Float64Array, share = 0.5): boolean => length > share * cells.length
  const found = ([example]: Float64Array, isPlain = false): OutOfRange => ({
    at,
    range,
    example,
    isPlain,
  })
  const areEnough = cells.length >= FEWEST_CELLS
  const [outside, far, veryFar] = [OUTSIDE, FAR, VERY_FAR].map(beyond)
  if (isMost(veryFar)) return found(veryFar, areEnough)
  if (isMost(far)) return found(far)
  if (!areEnough) return undefined
  if (isMost(outside, NEARLY_ALL)) return found(outside)
  const fractions = cells.filter((value) => !Number.isInteger(value))
  return isWhole && count >= ENOUGH_VALUES && isMost(fractions) ? found(fractions) : undefined
}

/** The columns that cannot be the model's. None if the file may be honest. */
export function columnsOutOfRange(columns: ModelColumn[], features: Column[]): OutOfRange[] {
  const judged = columns.flatMap((column, at) => {
    const feature = features[at]
    if (column.kind !== 'numeric' || !column.range || feature.kind !== 'numeric') return []
    // New rows are expected to be later.
    if (column.date === 'calendar') return []
    return [strangerIn(feature.values, column.range, at)]
  })
  const found = judged.filter((one) => one !== undefined)
  const share = features[0].values.length >= FEWEST_CELLS ? 1 / 5 : 1 / 2
  const areSeveral = found.length >= Math.max(2, share * judged.length)
  return areSeveral ? found : found.filter(({ isPlain }) => isPlain)
}
