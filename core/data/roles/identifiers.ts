// Whether a column names rows, people or things, and is no fact about them.
import type { Column, NominalColumn, NumericColumn } from '../columns'
import { countGroups, groupsBy } from '../groups'
import {
  isEntityName,
  isIdentifierName,
  isNumberName,
  isRowNumberName,
  isSerialName,
} from './names'

/** A `counter` numbers the rows. A `name` may also stand in several of them. */
export type IdentifierKind = 'counter' | 'name'

const FEWEST_ROWS = 20
/** With fewer values, a `type_id` is a category. */
export const FEWEST_VALUES = 5
const NEARLY_ALL = 0.9
const SHORTEST_SERIAL = 1000
const SHORTEST_UNNAMED_SERIAL = 10_000
const FEWEST_CODES = 20

export interface Setting {
  /** The column is the file's first, and the file gives it no name. */
  isFirstAndUnnamed: boolean
  /** The file lists its inputs, so only a name that says otherwise is heeded. */
  isDeclared: boolean
}

const FRACTION = /^[+-]?\d*[.,]\d+$/

const countValues = (column: Column): number => countGroups(groupsBy(column))
export const isNearlyUnique = (column: Column): boolean =>
  countValues(column) > NEARLY_ALL * column.values.length

function shareOf(
  { values }: NumericColumn,
  holds: (value: number, row: number) => boolean,
): number {
  let count = 0
  for (let row = 0; row < values.length; row++) if (holds(values[row], row)) count++
  return count / values.length
}

function isWhole({ values }: NumericColumn): boolean {
  return values.every((value) => Number.isInteger(value) || Number.isNaN(value))
}

/** Most rows are one more than the last. It may start again, as in files that were joined. */
function mostlyCounts(column: NumericColumn): boolean {
  return shareOf(column, (value, row) => value === column.values[row - 1] + 1) >= NEARLY_ALL
}

/** Whole numbers that lie so close together that measurements would often be equal, and are not. */
function avoidsRepeats({ values }: NumericColumn): boolean {
  const first = values.subarray(0, 200)
  if (new Set(first).size < NEARLY_ALL * first.length) return false
  const sorted = values.filter((value) => !Number.isNaN(value)).sort()
  const range = sorted[sorted.length - 1] - sorted[0] + 1
  const expected = (sorted.length * (sorted.length - 1)) / 2 / range
  const repeats = sorted.reduce((count, value, at) => count + Number(value === sorted[at - 1]), 0)
  return expected >= (FEWEST_ROWS - 1) / 2 && repeats <= Math.min(expected, sorted.length) / 20
}

function onlyRises({ values }: NumericColumn): boolean {
  return values.every((value, row) => row === 0 || value > values[row - 1])
}

/** Serial numbers are long, and as a rule of one length. */
function hasSerialWidth(column: NumericColumn): boolean {
  const digits = (value: number): number => (value >= SHORTEST_SERIAL ? String(value).length : 0)
  const middle = digits(column.values[column.values.length >> 1])
  return middle > 0 && shareOf(column, (value) => digits(value) === middle) > NEARLY_ALL
}

function numericKind(column: NumericColumn, setting: Setting): IdentifierKind | undefined {
  const { name } = column
  const { isFirstAndUnnamed, isDeclared } = setting
  if ((isFirstAndUnnamed || isRowNumberName(name)) && (mostlyCounts(column) || onlyRises(column))) {
    return 'counter'
  }
  if ((!isDeclared || isSerialName(name)) && avoidsRepeats(column)) return 'name'
  if (isDeclared) return undefined
  const isLong = (value: number): boolean => value >= SHORTEST_UNNAMED_SERIAL
  const isSerial = isFirstAndUnnamed
    ? shareOf(column, isLong) > NEARLY_ALL && isNearlyUnique(column)
    : isSerialName(name) &&
      hasSerialWidth(column) &&
      (isNumberName(name) ? countValues(column) >= FEWEST_CODES : isNearlyUnique(column))
  return isSerial ? 'name' : undefined
}

/** Such as P001, P002 and so on: many values, each the same letters and then a number. */
export function holdsNumberedCodes({ categories }: NominalColumn): boolean {
  const prefixOf = (text: string): string | undefined => /^(\D+)\d+$/.exec(text)?.[1]
  const prefix = categories.length >= FEWEST_CODES ? prefixOf(categories[0]) : undefined
  return prefix !== undefined && categories.every((text) => prefixOf(text) === prefix)
}

/** An ignored column is held as text, in which measurements would pass for names. */
export function holdsFractions({ categories }: NominalColumn): boolean {
  const first = categories.slice(0, 200)
  return first.filter((text) => FRACTION.test(text)).length > first.length / 2
}

/** Whether any choice of classes or options is likely to make an identifier of the column. */
export function mayBeIdentifier(column: Column): boolean {
  const setting = { isFirstAndUnnamed: column.name === 'column 1', isDeclared: false }
  return (
    identifierKind(column, setting) !== undefined ||
    (column.kind === 'nominal' && holdsNumberedCodes(column))
  )
}

export function identifierKind(column: Column, setting: Setting): IdentifierKind | undefined {
  const { name, values } = column
  if (column.kind === 'numeric' && !isWhole(column)) return undefined
  const isNamedSo = isIdentifierName(name) || (!setting.isDeclared && isEntityName(name))
  if (isNamedSo && countValues(column) >= Math.min(FEWEST_VALUES, values.length)) {
    return isRowNumberName(name) ? 'counter' : 'name'
  }
  if (values.length < FEWEST_ROWS) return undefined
  if (column.kind === 'numeric') return numericKind(column, setting)
  const { length } = column.categories
  const isNumbered = !setting.isDeclared && isNumberName(name) && length >= FEWEST_CODES
  // Empty cells stand alone too, so the categories are counted first.
  return isNumbered || (length > NEARLY_ALL * values.length && isNearlyUnique(column))
    ? 'name'
    : undefined
}
