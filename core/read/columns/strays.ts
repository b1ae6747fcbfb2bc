import { isInfinite, looksNumeric } from './numbers'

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
