// Whether a column that was gathered as text holds numbers after all.
import { quoted } from '#core/base/text'
import { MISSING_CODE, type NominalColumn } from '#core/data/columns'
import { fileError } from '../table'
import type { BuildContext, FeaturePlan } from './context'
import { firstVersionAmounts } from './first-version-amounts'
import { mixtureOf, MOST_GRADES, type Mixture } from './nominal-remarks'
import { areFew, isWord } from './strays'
import { amountsAmong, isSameUnit, limitsAreBands, splitAmount, type Amounts } from './units'

/** With the cells of some categories as missing. */
export function without(
  column: NominalColumn,
  drops: (category: string) => boolean,
): NominalColumn {
  if (!column.categories.some(drops)) return column
  const categories: string[] = []
  const codes = column.categories.map((one) =>
    drops(one) ? MISSING_CODE : categories.push(one) - 1,
  )
  const values = column.values.map((code) => (code === MISSING_CODE ? code : codes[code]))
  return { ...column, categories, values }
}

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
  return !areFew(mixtureOf(column, areLimits, lines).wordLines.count, column.values.length)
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
): { mixture: Mixture; amounts?: Amounts } {
  const { lines, fileName, isFirstVersion } = context
  if (trained?.unit) refuseOtherUnits(column, trained.unit, fileName)
  const amounts = isFirstVersion
    ? firstVersionAmounts(column.categories)
    : amountsAmong(column.categories, trained?.unit)
  if (amounts) {
    const wordAt = amounts.cells.map((cell) => cell === undefined)
    const mixture = mixtureOf(column, wordAt, lines)
    const areCategories = areLetteredCodes(column, amounts) || areBands(column, amounts, context)
    if (forced || (mixture.looksMeasured && !areCategories)) {
      return { mixture, amounts }
    }
  }
  return { mixture: mixtureOf(column, column.categories.map(isWord), lines) }
}
