// One cell of a table of results, as papers and spreadsheets write it.
import { isMissingWord } from '#core/read/columns/missing'

const NO_VALUE = /^([-–—−]{1,3}|n\/a|#n\/a)$/i
/** Bold, and marks of significance. */
const MARKS = /[*†‡•]/g
/** A spread or a rank after the value: 0.91 ± 0.02, or 0.91 (2). */
const AFTERTHOUGHT =
  /^([^±(]*?[\d%])\s*(?:(?:±|\+\/?-)\s*[\d.,]+(?:e-?\d+)?\s*%?)?\s*(?:\(\s*±?\s*[\d.,]+\s*%?\))?$/i
const LONGEST_CELL = 100

export interface ScoreCell {
  /** The text of the number, or null for a gap. */
  number: string | null
  isPercent: boolean
  /** Whether something other than a percent sign was passed over. */
  hasMore: boolean
}

export function scoreCell(cell: string): ScoreCell {
  if (isMissingWord(cell) || NO_VALUE.test(cell)) {
    return { number: null, isPercent: false, hasMore: false }
  }
  const parts =
    cell.length > LONGEST_CELL ? null : AFTERTHOUGHT.exec(cell.replace(MARKS, '').trim())
  const value = parts?.[1] ?? cell
  return {
    number: value.replace(/\s?%$/, ''),
    isPercent: cell.includes('%'),
    hasMore: value !== cell,
  }
}
