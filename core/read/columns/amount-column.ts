import type { Finding } from '#core/base/findings/finding'
import { quoted } from '#core/base/text'
import type { NominalColumn } from '#core/data/columns'
import { perRow } from '#core/data/date-readings'
import { fileError } from '../table'
import type { BuildContext, BuiltColumn } from './context'
import { columnMark } from './decimal-marks'
import { mixtureOf } from './nominal-remarks'
import { parseWritten, type DecimalMark } from './numbers'
import { markDoubt } from './remarks'
import type { Amounts } from './units'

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
    const { wordLines } = mixtureOf(text, areLimits, lines)
    notes.push({ code: 'limits-read', column: name, ...example, lines: wordLines.lines() })
  }
  return {
    column: { kind: 'numeric', name, values: perRow(text, parsed), ...(unit && { unit }) },
    mark,
    notes,
    doubts: marked !== undefined && !mark ? [markDoubt(name, marked)] : [],
  }
}
