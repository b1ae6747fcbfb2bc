import type { Finding } from '#core/base/findings/finding'
import { labelFinder, type LabelFinder } from '#core/base/same-label'
import { canonical, grouped, listed, nearest, quoted } from '#core/base/text'
import { MISSING_CODE, type NominalColumn } from '#core/data/columns'
import { MOST_CATEGORIES, MOST_CATEGORY_CHARACTERS } from '../limits'
import { fileError, lineError, type RowView } from '../table'
import { cutTo, type BuildContext } from './context'
import { parsePlain } from './numbers'
import { mergeNotes } from './spellings'

interface CategoryRules {
  /** The only values allowed, in their order. */
  declared?: readonly string[]
  /** Whether NA is a value here, as it is for Namibia and North America. */
  keepsNA?: boolean
}

/** More categories than this are names or free text, and sorting them would be slow for nothing. */
const MOST_SORTED = 100_000

/** Numbers by value, then words by code unit: neither the rows' order nor the locale matters. */
function sortCategories(categories: Iterable<string>): string[] {
  const numbers: { text: string; value: number }[] = []
  const words: string[] = []
  for (const text of categories) {
    const value = parsePlain(text)
    if (Number.isNaN(value)) words.push(text)
    else numbers.push({ text, value })
  }
  numbers.sort((a, b) => a.value - b.value || (a.text < b.text ? -1 : 1))
  return numbers.map(({ text }) => text).concat(words.sort())
}

/** The engine's substrings point into their source, and would keep the file's whole text alive. */
export function detached(text: string): string {
  return ` ${text}`.slice(1)
}

/** Each category under a new name, or as missing. Those that come out equal become one. */
export function recoded(
  column: NominalColumn,
  rename: (category: string, code: number) => string | undefined,
): NominalColumn {
  const names = column.categories.map(rename)
  const categories = [...new Set(names)].filter((name) => name !== undefined)
  const places = new Map<string | undefined, number>(categories.map((name, code) => [name, code]))
  const codes = names.map((name) => places.get(name) ?? MISSING_CODE)
  const values = column.values.map((code) => (code === MISSING_CODE ? code : codes[code]))
  return { ...column, categories, values }
}

/** With the cells of some categories as missing. */
export function without(column: NominalColumn, drops: (text: string) => boolean): NominalColumn {
  return column.categories.some(drops)
    ? recoded(column, (text) => (drops(text) ? undefined : text))
    : column
}

/** Gathers a column of text as codes, holding each distinct value once. */
export class CategoryBuilder {
  /** The words that were read as missing. */
  readonly missingWords = new Set<string>()
  private readonly codes: Map<string, number>
  private readonly values: Int32Array
  private readonly findDeclared: LabelFinder
  /** The cells that stood for a declared value in another spelling, with that value. */
  private readonly respelled = new Map<string, string>()

  constructor(
    private readonly name: string,
    private readonly context: BuildContext,
    private readonly rules: CategoryRules = {},
  ) {
    const categories = context.missing.categoriesAmong(rules.declared ?? [])
    this.codes = new Map(categories.map((category, code) => [category, code]))
    this.findDeclared = labelFinder(categories)
    this.values = context.memory.codes()
  }

  /** Takes cell `index` of `source` as the value of `row`. Returns false if it is missing. */
  add(source: RowView, index: number, row: number): boolean {
    const cell = source.text(index)
    const code = this.codes.get(cell) ?? this.codeOfUnseen(cell, row)
    this.values[row] = code
    return code !== MISSING_CODE
  }

  /** Whether NA was read as missing, although neither the user nor a declared list said so. */
  guessedNAMissing(): boolean {
    const isSettled = this.rules.declared !== undefined || this.context.missing.wasGiven('NA')
    return this.missingWords.has('NA') && !isSettled
  }

  /** The distinct values so far. */
  seen(): string[] {
    return [...this.codes.keys()]
  }

  respellingNotes(): Finding[] {
    const sets = Map.groupBy(
      [...this.respelled.keys()].sort(),
      (cell) => this.respelled.get(cell) ?? cell,
    )
    return mergeNotes(
      this.name,
      Array.from(sets, ([value, cells]) => [value, ...cells]),
    )
  }

  finish(rows: number): NominalColumn {
    const { name, codes } = this
    const values = cutTo(this.values, rows)
    const keepsOrder = this.rules.declared || codes.size > MOST_SORTED
    if (keepsOrder) return { kind: 'nominal', name, categories: [...codes.keys()], values }
    const categories = sortCategories(codes.keys())
    const sortedCodes = new Int32Array(categories.length)
    categories.forEach((category, code) => (sortedCodes[codes.get(category) ?? 0] = code))
    for (let row = 0; row < rows; row++) {
      if (values[row] !== MISSING_CODE) values[row] = sortedCodes[values[row]]
    }
    return { kind: 'nominal', name, categories, values }
  }

  private codeOfUnseen(written: string, row: number): number {
    if (this.missingWords.has(written)) return MISSING_CODE
    const cell = canonical(written)
    const known = cell === written ? undefined : this.codes.get(cell)
    if (known !== undefined) return known
    const { missing } = this.context
    const isKept = cell === 'NA' && this.rules.keepsNA && !missing.wasGiven(cell)
    if (missing.hasWord(cell) && !isKept) {
      this.missingWords.add(cell)
      return MISSING_CODE
    }
    if (this.rules.declared) return this.codeOfRespelled(cell, row)
    this.countHeld(cell)
    this.codes.set(detached(cell), this.codes.size)
    return this.codes.size - 1
  }

  private codeOfRespelled(cell: string, row: number): number {
    const value = this.findDeclared(cell)
    if (value === undefined) throw this.undeclared(cell, row)
    if (!this.respelled.has(cell)) this.respelled.set(detached(cell), value)
    return this.codes.get(value) ?? MISSING_CODE
  }

  private countHeld(cell: string): void {
    const { held, fileName } = this.context
    held.characters += cell.length
    if (++held.categories <= MOST_CATEGORIES && held.characters <= MOST_CATEGORY_CHARACTERS) return
    throw fileError(
      fileName,
      (voice) =>
        `the table is over the limit of ${grouped(MOST_CATEGORIES)} different texts, or of ` +
        `${grouped(MOST_CATEGORY_CHARACTERS)} characters in them. Leave out identifiers and ` +
        `free text, such as ${quoted(this.name)}, with ${voice.option('ignore')}.`,
    )
  }

  private undeclared(cell: string, row: number): Error {
    const known = [...this.codes.keys()]
    const hint =
      known.length > 0 ? ` The nearest is ${quoted(nearest(cell.slice(0, 80), known))}.` : ''
    return lineError(
      this.context.fileName,
      this.context.lines[row],
      (voice) =>
        `${quoted(cell)} is not among the values declared for ${quoted(this.name)} ` +
        `(${listed(known.map(quoted))}).${hint} ` +
        `Correct the cell, add the value to the header, or name it with ${voice.option('missing')}.`,
    )
  }
}
