// Amounts: numbers that are written with a currency or a unit, such as $1,200, 70 kg and 5%.
import { looksNumeric } from './numbers'

const LONGEST_AMOUNT = 40
const SIGN_FIRST = /^([+-]?)(\p{Sc})\s?([+-]?[\d.].*)$/u
const UNIT_LAST = /^([+-]?\d(?:[\d.,\s]*\d)?)\s?([\p{L}\p{Sc}\p{So}%][\p{L}/²³]*)$/u
/** Accounts write a debt as ($5) or $(5). */
const IN_BRACKETS = /^(\p{Sc}?)\s?\((.+)\)$/u
const CURRENCY = /^\p{Sc}$/u

export interface Amounts {
  unit: string
  /** For each cell, its number as written. Undefined for a word. */
  numbers: (string | undefined)[]
}

function splitAmount(written: string): { number: string; unit: string } | undefined {
  if (written.length > LONGEST_AMOUNT) return undefined
  const cell = written.replace(IN_BRACKETS, '-$1$2')
  const [, minus, sign, digits] = SIGN_FIRST.exec(cell) ?? []
  const [, number, unit] = sign ? [cell, minus + digits, sign] : (UNIT_LAST.exec(cell) ?? [])
  if (!number || !unit || !looksNumeric(number)) return undefined
  return cell === written || CURRENCY.test(unit) ? { number, unit } : undefined
}

export function isAmount(cell: string): boolean {
  return splitAmount(cell) !== undefined
}

/** Undefined unless the numbers among the cells have one unit. Only a currency may be left off some. */
export function amountsAmong(cells: readonly string[]): Amounts | undefined {
  let unit: string | undefined
  let hasBareNumbers = false
  const numbers: Amounts['numbers'] = []
  for (const cell of cells) {
    const isBare = looksNumeric(cell)
    const amount = isBare ? undefined : splitAmount(cell)
    if (amount && amount.unit !== (unit ??= amount.unit)) return undefined
    hasBareNumbers ||= isBare
    numbers.push(isBare ? cell : amount?.number)
  }
  return unit && (!hasBareNumbers || CURRENCY.test(unit)) ? { unit, numbers } : undefined
}
