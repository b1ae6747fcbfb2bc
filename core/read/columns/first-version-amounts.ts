// A model of version 1 was trained on, and must go on seeing, amounts as they were read then: 5% is
// 5, and a limit or a currency's name before a number is a word.
import { looksNumeric } from './numbers'
import { splitAmount, type Amounts } from './units'

/** After its sign and brackets, it starts with a digit or a currency's symbol. */
const KNOWN_THEN = /^(\p{Sc}\s?\(.*\d|\(.*\p{Sc}.*|[+-]?(\p{Sc}\s?[+-]?[\d.]|\d)).*$/u

export function firstVersionAmounts(texts: readonly string[]): Amounts | undefined {
  const cells = texts.map((text) => {
    const amount = looksNumeric(text) || KNOWN_THEN.test(text) ? splitAmount(text) : undefined
    return amount?.power ? undefined : amount
  })
  const units = new Set(cells.flatMap((cell) => cell?.unit ?? []))
  const hasBareNumbers = units.delete('')
  const [unit] = units
  return units.size === 1 && (!hasBareNumbers || /^\p{Sc}$/u.test(unit))
    ? { unit, cells }
    : undefined
}
