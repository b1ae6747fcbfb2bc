// A column is often ignored because it is private, and snapshots are shared with experiment files.
// So only what it says about the rows is kept: which are alike, and which are later.
import { MISSING_CODE, type NominalColumn } from '#core/data/columns'
import { dateReadings, isSorted, perRow } from '#core/data/date-readings'
import { dateText } from '#core/data/date-text'
import { partsOf } from '#core/data/roles/stems'

const FRACTION = /^[+-]?\d*[.,]\d+$/
const SECONDS_A_DAY = 86_400

function holdsFractions({ categories }: NominalColumn): boolean {
  const first = categories.slice(0, 200)
  return first.filter((text) => FRACTION.test(text)).length > first.length / 2
}

/** `texts` has one for each category. Those that come out equal become one. */
function withTexts(column: NominalColumn, texts: string[]): NominalColumn {
  const codes = new Map<string, number>()
  for (const text of texts) if (!codes.has(text)) codes.set(text, codes.size)
  const recoded = texts.map((text) => codes.get(text) ?? MISSING_CODE)
  const values = column.values.map((code) => (code === MISSING_CODE ? code : recoded[code]))
  return { ...column, categories: [...codes.keys()], values }
}

/** Dates a second apart, in the same order. */
function maskedDates(days: Float64Array): string[] {
  const ranks = new Map([...new Set(days.toSorted())].map((day, rank) => [day, rank]))
  return Array.from(days, (day) => dateText((ranks.get(day) ?? 0) / SECONDS_A_DAY, 'calendar'))
}

/** Each part becomes a number, a code or a word, as it was, so that stems still show. */
function maskedTexts(texts: string[]): string[] {
  const numbers = new Map<string, number>()
  function masked(part: string): string {
    const number = numbers.get(part) ?? numbers.size
    numbers.set(part, number)
    if (/\d/.test(part)) return /\D/.test(part) ? `c${number}` : String(number)
    return String(number).replace(/\d/g, (digit) => 'ghijklmnop'[Number(digit)])
  }
  return texts.map((text) => partsOf(text).map(masked).join('_'))
}

/** Nothing is left of measurements, or of dates that do not sort the rows. */
export function maskedColumn(column: NominalColumn): NominalColumn[] {
  const mayBeDates = dateReadings(column.categories.slice(0, 1)).length > 0
  const dates = mayBeDates ? dateReadings(column.categories) : []
  if (dates.length === 0) {
    return holdsFractions(column) ? [] : [withTexts(column, maskedTexts(column.categories))]
  }
  const sorted = dates.find(
    ({ kind, days }) => kind === 'calendar' && isSorted(perRow(column, days)),
  )
  return sorted ? [withTexts(column, maskedDates(sorted.days))] : []
}
