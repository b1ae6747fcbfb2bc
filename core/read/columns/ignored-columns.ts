// A column is often ignored because it is private, and snapshots are shared with experiment files.
// So only what it says about the rows is kept: which are alike, and which are later.
import type { NominalColumn } from '#core/data/columns'
import { dateReadings, isSorted, perRow } from '#core/data/date-readings'
import { dateText } from '#core/data/date-text'
import { partsOf } from '#core/data/roles/stems'
import { MOST_CATEGORIES, MOST_CATEGORY_CHARACTERS, MOST_ROW_LENGTH } from '../limits'
import type { RowView } from '../table'
import { CategoryBuilder, recoded } from './category-builder'
import type { BuildContext } from './context'
import type { IndexedName } from './findings'

interface Gathered {
  index: number
  builder: CategoryBuilder
  held: BuildContext['held']
}

/** Gathers ignored columns as text. They must never stop a read, so they give way to the inputs. */
export class IgnoredColumns {
  private readonly gathered: Gathered[]

  constructor(
    columns: IndexedName[],
    private readonly context: BuildContext,
  ) {
    const missing = context.missing.withoutNumbers()
    this.gathered = columns.map(({ name, index }) => {
      const held = { categories: 0, characters: 0 }
      return { index, held, builder: new CategoryBuilder(name, { ...context, missing, held }) }
    })
  }

  add(source: RowView, row: number): void {
    this.makeRoom()
    for (const { builder, index } of this.gathered) builder.add(source, index, row)
  }

  finish(rows: number): NominalColumn[] {
    this.makeRoom()
    return this.gathered.map(({ builder }) => builder.finish(rows))
  }

  /** Drops the columns with the most text, until one more row is sure to fit the limits. */
  private makeRoom(): void {
    while (this.gathered.length > 0 && !this.hasRoom()) {
      this.gathered.sort((a, b) => a.held.characters - b.held.characters).pop()
      this.gathered.sort((a, b) => a.index - b.index)
    }
  }

  private hasRoom(): boolean {
    let { categories, characters } = this.context.held
    for (const { held } of this.gathered) {
      categories += held.categories + 1
      characters += held.characters
    }
    return categories <= MOST_CATEGORIES && characters + MOST_ROW_LENGTH <= MOST_CATEGORY_CHARACTERS
  }
}

const FRACTION = /^[+-]?\d*[.,]\d+$/
const SECONDS_A_DAY = 86_400

function holdsFractions({ categories }: NominalColumn): boolean {
  const first = categories.slice(0, 200)
  return first.filter((text) => FRACTION.test(text)).length > first.length / 2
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
  const masked = (texts: string[]): NominalColumn => recoded(column, (_, code) => texts[code])
  const mayBeDates = dateReadings(column.categories.slice(0, 1)).length > 0
  const dates = mayBeDates ? dateReadings(column.categories) : []
  if (dates.length === 0) {
    return holdsFractions(column) ? [] : [masked(maskedTexts(column.categories))]
  }
  const sorted = dates.find(
    ({ kind, days }) => kind === 'calendar' && isSorted(perRow(column, days)),
  )
  return sorted ? [masked(maskedDates(sorted.days))] : []
}
