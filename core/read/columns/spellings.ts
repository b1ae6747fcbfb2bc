// Makes one category of those that differ only in case, spacing or the spelling of a number.
import type { Doubt } from '#core/base/findings/finding'
import { commonestFirst, isLetterCode, spellingSets } from '#core/base/same-label'
import { MISSING_CODE, type NominalColumn } from '#core/data/columns'
import type { Spellings } from '#core/data/reading'
import type { TableColumn } from '../table'
import type { ColumnFindings } from './findings'

interface Respelled extends ColumnFindings {
  column: NominalColumn
}

const SETS_SHOWN = 5
/** Where nearly each of this many rows has its own text, those are keys, in which case counts. */
const FEWEST_KEYS = 50

function holdsKeys({ categories, values }: NominalColumn): boolean {
  return categories.length >= FEWEST_KEYS && categories.length > values.length * 0.9
}

function rowCounter({ categories, values }: NominalColumn): (category: string) => number {
  const counts = new Int32Array(categories.length)
  for (const code of values) if (code !== MISSING_CODE) counts[code]++
  const byText = new Map(categories.map((category, code) => [category, counts[code]]))
  return (category) => byText.get(category) ?? 0
}

/** Each set becomes its first member. */
function merged(column: NominalColumn, sets: string[][]): NominalColumn {
  const into = new Map(sets.flatMap(([kept, ...others]) => others.map((text) => [text, kept])))
  const categories = column.categories.filter((category) => !into.has(category))
  const places = new Map(categories.map((category, code) => [category, code]))
  const codes = column.categories.map((text) => places.get(into.get(text) ?? text) ?? MISSING_CODE)
  const values = column.values.map((code) => (code === MISSING_CODE ? code : codes[code]))
  return { ...column, categories, values }
}

/** Each set has the spelling that was kept first. */
export function mergeNotes(column: string, sets: string[][]): ColumnFindings['notes'] {
  if (sets.length === 0) return []
  const shown = sets.slice(0, SETS_SHOWN).map((set) => set.slice(0, SETS_SHOWN))
  return [{ code: 'spellings-merged', column, sets: shown, count: sets.length }]
}

function letterDoubt(name: string, cells: string[]): Doubt {
  const answers = [{ spellings: 'letters-apart' as const }, { spellings: 'merge' as const }]
  return { code: 'letter-case-unclear', columns: [{ name, cells }], answers }
}

export function withOneSpelling(
  column: NominalColumn,
  { declared, listed = [] }: Pick<TableColumn, 'declared' | 'listed'>,
  rule: Spellings | undefined,
): Respelled {
  const isSettled = rule === 'apart' || typeof declared === 'object' || holdsKeys(column)
  const found = isSettled ? [] : spellingSets(column.categories)
  const open = found.filter((set) => set.filter((text) => listed.includes(text)).length < 2)
  const isUnclear = (text: string): boolean => isLetterCode(text) && !listed.includes(text)
  const letters = rule === 'merge' ? [] : open.filter((set) => set.every(isUnclear))
  const doubts = letters.length > 0 && !rule ? [letterDoubt(column.name, letters[0])] : []
  const clear = open.filter((set) => !letters.includes(set))
  if (clear.length === 0) return { column, notes: [], doubts }
  const rowsOf = rowCounter(column)
  const weight = (text: string): number => (listed.includes(text) ? Infinity : rowsOf(text))
  const sets = clear.map((set) => commonestFirst(set, weight))
  return { column: merged(column, sets), notes: mergeNotes(column.name, sets), doubts }
}
