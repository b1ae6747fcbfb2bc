// Whether a column that was gathered as text holds numbers after all, and the numbers of its amounts.
import type { Finding } from '#core/base/findings/finding'
import { quoted } from '#core/base/text'
import type { NominalColumn } from '#core/data/columns'
import { perRow } from '#core/data/date-readings'
import { fileError } from '../table'
import type { BuildContext, BuiltColumn, FeaturePlan } from './context'
import { areFew, isWord, cellMixOf, MOST_GRADES, type CellMix } from './mixed-cells'
import { columnMark, parseWritten, type DecimalMark } from './numbers'
import { markDoubt } from './findings'
import {
  amountsAmong,
  firstVersionAmounts,
  isSameUnit,
  limitsAreBands,
  splitAmount,
  type Amounts,
} from './units'

function refuseOtherUnits(
  { name, categories }: NominalColumn,
  unit: string,
  fileName: string,
): void {
  const other = categories.find((cell) => !isSameUnit(splitAmount(cell)?.unit || unit, unit))
  if (other === undefined) return
  const cause = `column ${quoted(name)} holds ${quoted(other)}, but the model was trained on values in ${quoted(unit)}.`
  throw fileError(fileName, `${cause} Convert the column to ${quoted(unit)}.`)
}

function areBands(column: NominalColumn, amounts: Amounts, { lines }: BuildContext): boolean {
  if (amounts.cells.length > MOST_GRADES || !limitsAreBands(amounts)) return false
  const areLimits = amounts.cells.map((cell) => cell?.isLimit === true)
  return !areFew(cellMixOf(column, areLimits, lines).wordLines.count, column.values.length)
}

/** As the stages 1A, 2A and 3A, or the networks 2G to 5G. */
function areLetteredCodes({ categories }: NominalColumn, { unit, cells }: Amounts): boolean {
  const lettered = categories.filter((_, code) => cells[code]?.unit)
  const isCode = (cell: string): boolean => /^\d+[A-Z]$/.test(cell)
  return unit !== '' && lettered.length <= MOST_GRADES && lettered.every(isCode)
}

/** Amounts count as numbers, unless they are a few codes among words, as 4WD is beside FWD. */
export function numbersIn(
  column: NominalColumn,
  { forced, trained }: FeaturePlan,
  context: BuildContext,
): { mix: CellMix; amounts?: Amounts } {
  const { lines, fileName, isFirstVersion } = context
  if (trained?.unit) refuseOtherUnits(column, trained.unit, fileName)
  const amounts = isFirstVersion
    ? firstVersionAmounts(column.categories)
    : amountsAmong(column.categories, trained?.unit)
  if (amounts) {
    const wordAt = amounts.cells.map((cell) => cell === undefined)
    const mix = cellMixOf(column, wordAt, lines)
    const areCategories = areLetteredCodes(column, amounts) || areBands(column, amounts, context)
    if (forced || (mix.looksMeasured && !areCategories)) {
      return { mix, amounts }
    }
  }
  return { mix: cellMixOf(column, column.categories.map(isWord), lines) }
}

/** By moving the point, since 12.3 / 100 is not the 0.123 that a sheet holds. */
function shifted(value: number, power: number): number {
  const [digits, exponent] = value.toExponential().split('e')
  return Number(`${digits}e${Number(exponent) + power}`)
}

/**
 * The numbers of a column whose categories are `amounts`, with its words as missing. `usualMark`
 * says which mark a cell such as 1,200 has, and is asked only if no amount shows one.
 */
export function amountColumn(
  text: NominalColumn,
  { unit, cells }: Amounts,
  usualMark: (cell: string) => DecimalMark | undefined,
  { fileName, missing, lines, isFirstVersion }: BuildContext,
): BuiltColumn & { mark?: DecimalMark } {
  const { name, categories } = text
  const numbers = cells.map((cell) => cell?.number)
  const isFraction = unit === '%' && !isFirstVersion
  const written = numbers.filter((number) => number !== undefined)
  const marked = categories.find((_, code) => /[.,]/.test(numbers[code] ?? ''))
  const mark = columnMark(written) ?? (marked === undefined ? undefined : usualMark(marked))
  const parsed = numbers.map((number, code) => {
    if (number === undefined) return NaN
    const value = parseWritten(number, mark ?? '.')
    if (missing.hasNumber(value)) return NaN
    const power = isFraction && cells[code]?.unit ? -2 : cells[code]?.power
    if (!Number.isNaN(value)) return power ? shifted(value, power) : value
    throw fileError(
      fileName,
      (voice) =>
        `the amounts in column ${quoted(name)} do not show one decimal mark. ` +
        `Write them alike, or make the column ${voice.option('nominal')}.`,
    )
  })
  const notes: Finding[] = []
  if (isFraction) notes.push({ code: 'percentages-read', column: name })
  else if (unit) notes.push({ code: 'unit-dropped', column: name, unit })
  const scaled = cells.findIndex((cell, code) => cell?.power && !Number.isNaN(parsed[code]))
  if (scaled >= 0) {
    notes.push({
      code: 'numbers-rewritten',
      column: name,
      cell: categories[scaled],
      value: parsed[scaled],
    })
  }
  const areLimits = cells.map((cell) => cell?.isLimit === true)
  const limit = areLimits.indexOf(true)
  if (limit >= 0) {
    const example = { cell: categories[limit], value: parsed[limit] }
    const { wordLines } = cellMixOf(text, areLimits, lines)
    notes.push({ code: 'limits-read', column: name, ...example, lines: wordLines.lines() })
  }
  return {
    column: { kind: 'numeric', name, values: perRow(text, parsed), ...(unit && { unit }) },
    mark,
    notes,
    doubts: marked !== undefined && !mark ? [markDoubt(name, marked)] : [],
  }
}
