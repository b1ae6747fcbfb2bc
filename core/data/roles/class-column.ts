import type { Doubt } from '#core/base/findings/finding'
import type { ClassFault } from '#core/base/findings/roles'
import { isMissing, type Column } from '../columns'
import type { Dataset } from '../dataset'
import type { ReadOptions } from '../options'

const MOST_CLASSES = 50
/** Labels such as 0.25 are a measurement once there are more than a few of them. */
const MOST_FRACTIONAL_CLASSES = 10
const MOST_SUGGESTED_CLASSES = 20
const CLASS_NAME = /^(class|classe|clase|klasse|label|target|class[ _-]?label|类别|标签)$/i
const LIKELY_NAME = /class|label|target|outcome|diagnos|result|status|fraud|churn|default|^y$/i

function whyImplausible({ classes, labels, reading }: Dataset): ClassFault | null {
  if (reading.unlabelledRows > labels.length) return 'missing'
  if (classes.length === 1) return 'constant'
  const isFractional = classes.some((label) => /^[+-]?\d*[.,]\d*[1-9]/.test(label))
  const isScattered = labels.length >= 10 && classes.length > labels.length / 2
  if (isScattered || classes.length > (isFractional ? MOST_FRACTIONAL_CLASSES : MOST_CLASSES)) {
    return 'scattered'
  }
  return null
}

/** How many classes the column would give; 0 if it could not be a class. */
function classesIn(column: Column): number {
  const seen = new Set<number>()
  let missing = 0
  for (let row = 0; row < column.values.length; row++) {
    const value = column.values[row]
    if (isMissing(column, row)) missing++
    else if (!Number.isInteger(value) || seen.add(value).size > MOST_SUGGESTED_CLASSES) return 0
  }
  return seen.size < 2 || missing > column.values.length / 10 ? 0 : seen.size
}

/** A telling name counts most, then a place at either end of the file, then words over numbers. */
function likeliest(features: Column[]): Column | undefined {
  const merit = (column: Column, place: number): number => {
    const name = CLASS_NAME.test(column.name) ? 16 : LIKELY_NAME.test(column.name) ? 8 : 0
    const end = place === 0 ? 4 : place === 1 || place === features.length - 1 ? 3 : 0
    return name + end + (column.kind === 'nominal' ? 2 : 0)
  }
  return features
    .map((column, place) => ({ column, merit: merit(column, place) }))
    .filter((candidate) => candidate.merit > 0)
    .sort((a, b) => b.merit - a.merit)
    .find(({ column }) => classesIn(column) > 0)?.column
}

/** Doubts the class column where it was taken only for being last. */
export function classColumnDoubts(dataset: Dataset, options: ReadOptions): Doubt[] {
  const { features, columnNames, classColumn, classes, labels, reading } = dataset
  if (reading.classFrom !== 'position' || options.class !== undefined) return []
  const column = columnNames[classColumn - 1]
  // Whoever names a label of the column has looked at it.
  const fault =
    (options.positive ?? options.negative) === undefined ? whyImplausible(dataset) : null
  const named = CLASS_NAME.test(column)
    ? undefined
    : features.find((other) => CLASS_NAME.test(other.name) && classesIn(other) > 0)
  if (!fault && !named) return []
  const likelier = (named ?? likeliest(features))?.name ?? null
  const answers = [...(likelier === null ? [] : [likelier]), column].map((name) => ({
    class: name,
  }))
  const [values, rows] = [classes.length, labels.length]
  return [{ code: 'unclear-class', column, fault, values, rows, likelier, answers }]
}
