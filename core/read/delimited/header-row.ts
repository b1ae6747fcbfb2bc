import { canonical } from '#core/base/text'
import { isPlaceholder, type MissingCells } from '../columns/missing'
import { looksNumeric } from '../columns/numbers'
import { isAmount } from '../columns/units'
import type { Row } from '../table'

interface HeaderGuess {
  isHeader: boolean
  /** False when the user should be asked, because the cells could be read the other way. */
  sure: boolean
  /** How many of the row's cells are words above a column of numbers. */
  words: number
}

/** How a column's first cell stands to those below it. */
type FirstCellKind = 'word over numbers' | 'number' | 'repeated' | 'new category' | 'no evidence'

const CLASS_NAME = /^(class|label|target|y|outcome|category)$/i
const ROWS_TO_KNOW_THE_CLASSES = 20
/** Data hardly ever count 0, 1, 2 this far by chance. */
const LONG_RUN = 6

function firstCellKind(first: string, column: string[], missing: MissingCells): FirstCellKind {
  if (missing.hasWord(first) && !looksNumeric(first)) {
    return first === '' || first === 'NA' ? 'no evidence' : 'repeated'
  }
  const below = column.filter((cell) => !missing.hasWord(cell))
  const mostlyNumbers = below.filter(looksNumeric).length * 2 > below.length
  if (looksNumeric(first) && (mostlyNumbers || below.length === 0)) return 'number'
  if (mostlyNumbers && isPlaceholder(first)) return 'no evidence'
  if (below.includes(first)) return 'repeated'
  const namesAmounts =
    !isAmount(first) && !looksNumeric(first) && below.filter(isAmount).length * 2 > below.length
  if (mostlyNumbers || namesAmounts) return 'word over numbers'
  return new Set(below).size < below.length ? 'new category' : 'no evidence'
}

function valueOf(cell: string): number {
  return Number(cell.replace(',', '.'))
}

/** The steps between the row's numbers. Names such as years, wavelengths or 0, 1, 2 keep a direction. */
function stepsOf(cells: string[]): number[] {
  const values = cells.filter(looksNumeric).map(valueOf)
  return values.slice(1).map((value, at) => value - values[at])
}

function risesEvenly(cells: string[]): boolean {
  const steps = stepsOf(cells)
  return steps.length >= 2 && steps.every((step) => step > 0 && step === steps[0])
}

function keepsDirection(cells: string[]): boolean {
  const steps = stepsOf(cells)
  return steps.every((step) => step > 0) || steps.every((step) => step < 0)
}

/** pandas numbers unnamed columns from 0, and starts again at a class that was joined to them. */
function numbersTheInputs(first: string[], body: string[][]): boolean {
  const inputs = first.slice(0, -1)
  if (inputs.length < 2 || inputs.some((cell, index) => cell !== String(index))) return false
  const isFractional = (index: number): boolean =>
    body.filter((cells) => /[.,]\d/.test(cells[index] ?? '')).length * 2 > body.length
  return inputs.length >= LONG_RUN || inputs.every((_, index) => isFractional(index))
}

/** Such as `country,1990,2005,2010`: numbers in order, unlike any below them, and new words. */
function namesSeries(first: string[], body: string[][], kinds: FirstCellKind[]): boolean {
  const hasName = kinds.includes('new category') || kinds.includes('word over numbers')
  const isSeries = stepsOf(first).length >= 2 && keepsDirection(first)
  const liesOutside = (cell: string, index: number): boolean => {
    const below = body
      .map((cells) => cells[index] ?? '')
      .filter(looksNumeric)
      .map(valueOf)
    return (
      below.every((value) => value < valueOf(cell)) || below.every((value) => value > valueOf(cell))
    )
  }
  if (!hasName || !isSeries || kinds.includes('repeated')) return false
  return first.every((cell, index) => !looksNumeric(cell) || liesOutside(cell, index))
}

/** For a row that is mostly numbers, or values that recur. */
function judgeNumbers(
  first: string[],
  body: string[][],
  kinds: FirstCellKind[],
): Omit<HeaderGuess, 'words'> {
  const last = first.length - 1
  const hasWords = kinds.includes('word over numbers')
  if (body.some((cells) => cells[last] === first[last])) {
    const isHeader = first[last] === '0' && numbersTheInputs(first, body)
    return { isHeader, sure: !isHeader && !hasWords }
  }
  if (CLASS_NAME.test(first[last])) return { isHeader: true, sure: first[last].length > 1 }
  const looksNamed =
    risesEvenly(first) ||
    namesSeries(first, body, kinds) ||
    (CLASS_NAME.test(first[0]) && kinds[0] === 'new category')
  if (body.length >= ROWS_TO_KNOW_THE_CLASSES && looksNamed) return { isHeader: true, sure: false }
  // A label that is not seen again may be the name of the class, or just a rare class.
  const mayBeNames =
    kinds[last] === 'new category' && !kinds.includes('repeated') && keepsDirection(first)
  return { isHeader: false, sure: !hasWords && !mayBeNames }
}

/** Among rows with numbers, copies of an all-text first row are the header again. */
function withoutRepeats(first: string[], rows: string[][]): string[][] {
  if (first.some(looksNumeric) || !rows.some((cells) => cells.some(looksNumeric))) return rows
  return rows.filter((cells) => cells.some((cell, index) => cell !== first[index]))
}

/** Whether the first of the rows names the columns of the others. */
export function detectHeader(rows: Row[], missing: MissingCells): HeaderGuess {
  const [written, ...others] = rows.map(({ cells }) => cells.map(canonical))
  const first = written.slice(0, written.findLastIndex((cell) => cell !== '') + 1)
  const body = withoutRepeats(first, others)
  const columnAt = (index: number): string[] => body.map((cells) => cells[index] ?? '')
  const kinds = first.map((cell, index) => firstCellKind(cell, columnAt(index), missing))
  const count = (kind: FirstCellKind): number => kinds.filter((found) => found === kind).length
  const words = count('word over numbers')
  const numbers = count('number')
  const repeated = count('repeated')
  const fresh = count('new category')
  if (words + numbers === 0) {
    const isHeader = repeated === 0 ? !first.every(looksNumeric) : fresh > repeated
    const namesClass = CLASS_NAME.test(first[first.length - 1])
    const sure = isHeader ? repeated === 0 && (fresh > 1 || namesClass) : repeated > 2 * fresh + 1
    return { isHeader, sure, words }
  }
  if (words > 0 && words + fresh >= numbers + repeated) {
    return { isHeader: true, sure: words + fresh > 2 * (numbers + repeated), words }
  }
  return { ...judgeNumbers(first, body, kinds), words }
}
