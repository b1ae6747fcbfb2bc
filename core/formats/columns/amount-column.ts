import { quoted } from '#core/base/text'
import { MISSING_CODE, type NominalColumn } from '#core/data/columns'
import { fileError } from '../table'
import type { BuildContext, BuiltColumn } from './context'
import { columnMark } from './decimal-marks'
import { parseWritten, type DecimalMark } from './numbers'
import { markDoubt } from './remarks'
import type { Amounts } from './units'

/**
 * The numbers of a column whose categories are `amounts`, with its words as missing. `usualMark`
 * says which mark a cell such as 1,200 has, and is asked only if no amount shows one.
 */
export function amountColumn(
  { name, categories, values }: NominalColumn,
  { unit, numbers }: Amounts,
  usualMark: (cell: string) => DecimalMark | undefined,
  { fileName, missing }: BuildContext,
): BuiltColumn & { mark?: DecimalMark } {
  const written = numbers.filter((number) => number !== undefined)
  const marked = categories.find((_, code) => /[.,]/.test(numbers[code] ?? ''))
  const mark = columnMark(written) ?? (marked === undefined ? undefined : usualMark(marked))
  const parsed = numbers.map((number) => {
    if (number === undefined) return NaN
    const value = parseWritten(number, mark ?? '.')
    if (!Number.isNaN(value)) return missing.hasNumber(value) ? NaN : value
    throw fileError(
      fileName,
      (voice) =>
        `the amounts in column ${quoted(name)} do not show one decimal mark. ` +
        `Write them alike, or make the column ${voice.option('nominal')}.`,
    )
  })
  return {
    column: {
      kind: 'numeric',
      name,
      values: Float64Array.from(values, (code) => (code === MISSING_CODE ? NaN : parsed[code])),
    },
    mark,
    notes: [{ code: 'unit-dropped', column: name, unit }],
    doubts: marked !== undefined && !mark ? [markDoubt(name, marked)] : [],
  }
}
