// Columns that mix numbers or dates with words: when the words are strays, and what is said of them.
import type { Doubt, Finding } from '#core/base/findings/finding'
import { MISSING_CODE, type NominalColumn } from '#core/data/columns'
import { LineTally } from '../line-numbers'
import { isPlaceholder } from './missing'
import { isInfinite, looksNumeric } from './numbers'
import { columnDoubt, type IndexedName } from './findings'

/** Words in fewer than one cell in this many are strays. */
const CELLS_PER_STRAY = 100
/** How many of a column's words a note quotes. */
export const WORDS_SHOWN = 5

/** Whether a cell that is not missing is something other than a number, usable or not. */
export function isWord(cell: string): boolean {
  return !looksNumeric(cell) && !isInfinite(cell)
}

export function areFew(words: number, rows: number): boolean {
  return words <= 1 || words * CELLS_PER_STRAY < rows
}

/** Whether a column with these counts is numeric, with its words read as missing. */
export function areStrays(words: number, numbers: number, rows: number): boolean {
  return words <= numbers && areFew(words, rows)
}

/** What a nominal column holds, cell by cell. */
export interface CellMix {
  /** The categories that are not numbers. */
  words: string[]
  wordLines: LineTally
  numberCount: number
  /** Whether the numbers look like measurements, and so the words like missing cells. */
  looksMeasured: boolean
}

/** More different numbers than this are measurements rather than grades or codes. */
export const MOST_GRADES = 12

/** `wordAt` says of each category whether it is a word. */
export function cellMixOf(
  { categories, values }: NominalColumn,
  wordAt: boolean[],
  lines: Int32Array,
): CellMix {
  const wordLines = new LineTally()
  let numberCount = 0
  for (let row = 0; row < values.length; row++) {
    if (values[row] === MISSING_CODE) continue
    if (wordAt[values[row]]) wordLines.add(lines[row])
    else numberCount++
  }
  const words = categories.filter((_, code) => wordAt[code])
  const looksMeasured =
    (categories.length - words.length > MOST_GRADES && words.length < numberCount) ||
    (numberCount > 0 && words.length === 0)
  return { words, wordLines, numberCount, looksMeasured }
}

export function wordsNote(
  code: 'words-make-nominal' | 'words-read-as-missing' | 'non-dates-read-as-missing',
  column: string,
  { words, wordLines }: Pick<CellMix, 'words' | 'wordLines'>,
): Finding {
  return { code, column, words: words.slice(0, WORDS_SHOWN), lines: wordLines.lines() }
}

/** For a column of numbers or dates whose cells such as NULL were read as missing. */
export function placeholderNotes(
  code: 'words-read-as-missing' | 'non-dates-read-as-missing',
  column: NominalColumn,
  lines: Int32Array,
): Finding[] {
  const wordAt = column.categories.map(isPlaceholder)
  return wordAt.includes(true)
    ? [wordsNote(code, column.name, cellMixOf(column, wordAt, lines))]
    : []
}

/** For a column in which NA was read as missing, if its other values are codes such as EU and AS. */
export function codeDoubts(column: IndexedName, categories: string[]): Doubt[] {
  const areCodes =
    categories.every((value) => /^[A-Z][A-Za-z]{1,3}$/.test(value) && !/^(no|yes)$/i.test(value)) &&
    categories.some((value) => /^[A-Z]{2}$/.test(value))
  return areCodes ? [columnDoubt('na-may-be-code', column, categories.slice(0, 3))] : []
}
