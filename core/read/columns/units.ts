// Amounts: numbers that are written with a currency, a unit or a limit: $1,200, 70 kg, 5%, >200.
import { looksNumeric, parseWritten } from './numbers'

/** So many different texts with no amount among them are free text, which is slow to go through. */
const MOST_WORDS_FIRST = 1000
const LONGEST_AMOUNT = 40
const CURRENCY_NAME =
  '(?:US|[ACRS]|AU|CA|HK|NZ|NT|MX)?\\p{Sc}|USD|EUR|GBP|JPY|CNY|RMB|INR|CHF|CAD|AUD|NZD|HKD|SGD|SEK|NOK|DKK|PLN|CZK|HUF|RUB|BRL|MXN|ZAR|KRW|IDR|MYR|THB|AED|SAR|NGN|Rs\\.?|Rp\\.?|kr\\.?|zł|Kč|元'
const CURRENCY = new RegExp(`^(?:${CURRENCY_NAME})$`, 'u')
const CURRENCY_FIRST = new RegExp(`^([+−-]?)\\s?(${CURRENCY_NAME})\\s?([+−-]?[\\d.].*)$`, 'u')
const UNIT_LAST = /^([+−-]?\.?\d(?:[\d.,'’\s]*\d)?)\s?([\p{L}\p{Sc}\p{So}%％][\p{L}\p{Sc}/²³]*)$/u
/** Accounts write a debt as ($5) or $(5). */
const IN_BRACKETS = /^(\p{Sc}?)\s?\((.+)\)$/u
/** A laboratory writes a result beyond what it can measure as <0.5 or >200. */
const LIMIT = /^(?:[<>]=?|[≤≥＜＞])\s?/
/** Accounts write no money as $ -. */
const NO_MONEY = /^(\p{Sc})\s*-$/u
/** After a currency, as in $85K, these letters can only be powers of ten. */
const SCALED = /^(.*\d)\s?(k|m|mm|mn|b|bn)$/i
const POWERS: Record<string, number> = { k: 3, m: 6, b: 9 }
const SYNONYMS: Record<string, string> = {
  ...{ usd: '$', us$: '$', eur: '€', gbp: '£', inr: '₹', lbs: 'lb', kgs: 'kg' },
  ...{ jpy: '¥', cny: '¥', rmb: '¥', 元: '¥', feet: 'foot' },
}

interface Amount {
  /** As written. */
  number: string
  /** Empty for a bare number. */
  unit: string
  /** The power of ten that a letter after the number stands for. */
  power?: number
  isLimit: boolean
}

export interface Amounts {
  unit: string
  /** For each cell. Undefined for a word. */
  cells: (Amount | undefined)[]
}

function splitUnit(written: string): Omit<Amount, 'isLimit'> | undefined {
  if (looksNumeric(written)) return { number: written, unit: '' }
  const cell = written.replace(IN_BRACKETS, '-$1$2')
  const [, minus, sign, digits] = CURRENCY_FIRST.exec(cell) ?? []
  const [, scaled = digits, letters] = SCALED.exec(digits ?? '') ?? []
  const power = letters ? POWERS[letters[0].toLowerCase()] : undefined
  const [, number, unit] = sign ? [cell, minus + scaled, sign] : (UNIT_LAST.exec(cell) ?? [])
  if (!number || !unit || !looksNumeric(number)) return undefined
  const mayBeDebt = CURRENCY.test(unit) || unit === '%'
  return cell === written || mayBeDebt
    ? { number, unit: unit.replace('％', '%'), power }
    : undefined
}

export function splitAmount(written: string): Amount | undefined {
  if (written.length > LONGEST_AMOUNT) return undefined
  const cell = written.replace(LIMIT, '')
  const amount = splitUnit(cell.replace(NO_MONEY, '$1 0').replace(/\s+/g, ' '))
  return amount && { ...amount, isLimit: cell !== written }
}

/** Whether the cell is a number with a unit or a limit. */
export function isAmount(cell: string): boolean {
  return !looksNumeric(cell) && splitAmount(cell) !== undefined
}

/** As years, inches and Jahre are. The stem has some length, since ms is no plural of m. */
function isPluralOf(plural: string, stem: string): boolean {
  const endings = stem.length > 2 ? ['s', 'es', 'e', 'n', 'en'] : stem.length > 1 ? ['s'] : []
  return endings.some((ending) => plural === stem + ending)
}

export function isSameUnit(one: string, other: string): boolean {
  const [a, b] = [one, other].map((unit) => unit.normalize('NFKC').toLowerCase())
  return (SYNONYMS[a] ?? a) === (SYNONYMS[b] ?? b) || isPluralOf(a, b) || isPluralOf(b, a)
}

/** A currency may be left off, and so may the unit of zero. A sheet holds 12% as 0.12. */
function mayLackUnit(number: string, unit: string): boolean {
  const size = Math.abs(parseWritten(number, '.'))
  return unit === '' || CURRENCY.test(unit) || size === 0 || (unit === '%' && size <= 1)
}

/** Undefined unless the numbers among the cells have one unit, or none and some limits. */
export function amountsAmong(texts: readonly string[], knownUnit?: string): Amounts | undefined {
  let unit = ''
  const cells: Amounts['cells'] = []
  for (const text of texts) {
    const cell = splitAmount(text)
    unit ||= cell?.unit ?? ''
    if (cell?.unit && cell.unit !== unit) {
      // 5m and 5M may well be two things.
      const differsInCase = cell.unit.toLowerCase() === unit.toLowerCase()
      if ((differsInCase && unit.length === 1) || !isSameUnit(cell.unit, unit)) return undefined
    }
    cells.push(cell)
    if (cells.length === MOST_WORDS_FIRST && !cells.some(Boolean)) return undefined
  }
  if (unit === '' && !cells.some((cell) => cell?.isLimit)) return undefined
  const fits = (cell: Amount | undefined): boolean =>
    cell?.unit !== '' || mayLackUnit(cell.number, unit)
  return (knownUnit && knownUnit !== '%') || cells.every(fits) ? { unit, cells } : undefined
}

/** As in 0, 1, 2 and >2: a limit that would fall together with another value names a band. */
export function limitsAreBands({ cells }: Amounts): boolean {
  const amounts = cells.filter((cell) => cell !== undefined)
  const limits = amounts.filter(({ isLimit }) => isLimit)
  if (limits.length === 0) return false
  const values = new Set(amounts.map(({ number, power }) => `${number}e${power}`))
  return values.size < amounts.length || limits.length * 2 > amounts.length
}

// A model of version 1 was trained on, and must go on seeing, amounts as they were read then: 5% is
// 5, and a limit or a currency's name before a number is a word.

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
