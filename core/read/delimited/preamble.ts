// What people put around a table's names: a title above them, and units below.
import { isPlaceholder, type MissingCells } from '../columns/missing'
import { looksNumeric } from '../columns/numbers'
import { isAmount } from '../columns/units'
import type { Row } from '../table'
import { detectHeader } from './header-row'
import { opensComment } from './records'
import { usualWidth } from './separator'

/** Rows of several cells, such as "Exported, 3 May", that may lie above the names. */
const MOST_DETAIL_ROWS = 20

function filled({ cells }: Row): number {
  let count = 0
  for (const cell of cells) if (cell !== '') count++
  return count
}

/** How many of the first rows are comments or have a single cell. */
function countPlainTitles(sample: Row[], width: number, fullest: number): number {
  const isTitle = (row: Row): boolean => {
    if (opensComment(row.cells[0]) && row.cells.length !== width) return true
    if (filled(row) > 1 || fullest < 2) return false
    // A row in which only the class is known is data.
    const index = row.cells.findIndex((cell) => cell !== '')
    const recurs = sample.some(
      (other) => filled(other) > 1 && other.cells[index] === row.cells[index],
    )
    return (
      row.cells.length < width || (!recurs && index < width - 1 && !looksNumeric(row.cells[index]))
    )
  }
  return Math.max(
    0,
    sample.findIndex((row) => !isTitle(row)),
  )
}

/** Whether an empty line lies above `rows[at]`, in a file that is not double-spaced. */
function followsGap(rows: Row[], at: number): boolean {
  const hasGap = (index: number): boolean => rows[index]?.line > rows[index - 1].line + 1
  return hasGap(at) && !hasGap(at + 1)
}

/** A sentence is split into cells too, but not into as many as the table has. */
function isSentence({ cells }: Row, width: number): boolean {
  return cells.length !== width && cells.filter(looksNumeric).length * 2 < cells.length
}

/** Whether something marks `rows[at]` off from the rows above it, as the start of a table. */
function standsOut(rows: Row[], at: number): boolean {
  const names = ({ cells }: Row): number => new Set(cells.filter((cell) => cell !== '')).size
  const above = rows.slice(0, at)
  if (above.every(({ cells }) => opensComment(cells[0]))) return true
  if (rows[at].cells.some(looksNumeric) && filled(rows[at]) <= filled(rows[at - 1]) + 1)
    return false
  return above.every((row) => names(row) < names(rows[at])) || followsGap(rows, at)
}

/** How many of the first rows are a title, details or group names above the table. */
export function countTitleRows(sample: Row[], missing: MissingCells): number {
  const width = usualWidth(sample.slice(sample.length >> 1))
  const fullest = sample.reduce((most, row) => Math.max(most, Math.min(width, filled(row))), 0)
  const plain = countPlainTitles(sample, width, fullest)
  // Rows of several cells could be damaged data, unless a header follows them.
  const rows = sample.slice(plain)
  for (let at = 1; at <= Math.min(MOST_DETAIL_ROWS, rows.length - 2); at++) {
    if (followsGap(rows, at) && rows.slice(0, at).every((row) => isSentence(row, width)))
      return plain + at
    if (filled(rows[at]) < fullest - 1 || !standsOut(rows, at)) continue
    const { isHeader, sure, words } = detectHeader(rows.slice(at), missing)
    if (isHeader && sure && (words > 0 || filled(rows[at - 1]) < fullest - 1)) return plain + at
  }
  return plain
}

/** Whether the first row below the names holds their units or descriptions. */
export function opensWithUnits(body: Row[], missing: MissingCells): boolean {
  if (body.length < 3 || body[0].cells.some(looksNumeric)) return false
  const { isHeader, sure, words } = detectHeader(body, missing)
  const { cells } = body[0]
  const isKnown = (cell: string, index: number): boolean =>
    cell !== '' && body.some((row) => row !== body[0] && row.cells[index] === cell)
  const [only, ...others] = cells.filter((cell) => !missing.hasWord(cell) && !isPlaceholder(cell))
  const isLoneUnit = words === 1 && others.length === 0 && cells.length > 2 && isAmount(`1 ${only}`)
  const saysEnough = words > 1 || isLoneUnit || cells.some((cell) => /^[([].*[)\]]$/.test(cell))
  return isHeader && sure && saysEnough && !cells.some(isKnown)
}
