// Names that take two rows: headings such as "pulse", above "min" and "max".
import { distinctNames } from '#core/base/text'
import type { MissingCells } from '../columns/missing'
import { looksNumeric } from '../columns/numbers'
import { isAmount } from '../columns/units'
import type { Row, TableOptions } from '../table'
import { opensComment } from './records'

export interface TwoRows {
  /** Each has a cell for every column. */
  upper: string[]
  lower: string[]
  joined: string[]
  /** Whether the rows need each other, rather than being a title and names, or names and units. */
  areOneHeader: boolean
}

/** What pandas writes for a cell of a header that it found empty. */
const UNNAMED = /^Unnamed: \d+_level_\d$/
const ROWS_PER_CATEGORY = 3

const isNumeric = (cell: string): boolean => looksNumeric(cell) || isAmount(cell)

function hasRepeats(cells: string[]): boolean {
  const filled = cells.filter((cell) => cell !== '')
  return new Set(filled).size < filled.length
}

/** Whether neither row could be data, and the lower one stands out in two columns at least. */
function nameColumns(
  upper: string[],
  lower: string[],
  body: Row[],
  missing: MissingCells,
): boolean {
  if (upper.some(isNumeric) || lower.some(isNumeric)) return false
  let signs = 0
  for (const [at, name] of lower.entries()) {
    const below = body.map(({ cells }) => cells[at] ?? '').filter((cell) => !missing.hasWord(cell))
    // Files that were joined end to end repeat both rows.
    const values = below.filter((cell) => cell !== name && cell !== upper[at])
    const areNumeric = values.filter(isNumeric).length * 2 > values.length
    if (
      !areNumeric &&
      below.filter((cell) => cell === name).length >
        below.filter((cell) => cell === upper[at]).length
    )
      return false
    const areCategories =
      values.length > 0 && new Set(values).size * ROWS_PER_CATEGORY <= values.length
    if (!missing.hasWord(name) && (areNumeric || areCategories)) signs++
  }
  return signs >= 2
}

/** A heading that is written once reaches over the empty cells to its right. */
function spread(upper: string[], lower: string[]): string[] {
  if (upper.some((cell, at) => cell !== '' && cell === upper[at - 1])) return upper
  const counts = Map.groupBy(lower, (name) => name)
  const recurs = (at: number): boolean => (counts.get(lower[at])?.length ?? 0) > 1
  let start = -1
  return upper.map((heading, at) => {
    if (heading !== '' || lower[at] === '') {
      start = lower[at] === '' || lower[at] === heading ? -1 : at
      return heading
    }
    // After "min, max, min, max", a name such as "class" stands for itself.
    if (start >= 0 && at > start + 1 && recurs(at - 1) && !recurs(at)) start = -1
    return upper[start] ?? ''
  })
}

/** Undefined unless both of the first two rows hold names of some kind. */
export function twoRowsOf(
  [first, second, ...body]: Row[],
  width: number,
  missing: MissingCells,
): TwoRows | undefined {
  if (body.length === 0 || opensComment(first.cells[0])) return undefined
  if (first.cells.slice(width).some((cell) => cell !== '')) return undefined
  const [upper, lower] = [first, second].map(({ cells }) =>
    Array.from({ length: width }, (_, at) => (cells[at] ?? '').replace(UNNAMED, '')),
  )
  if (upper.every((cell, at) => cell === lower[at])) return undefined
  if (!nameColumns(upper, lower, body, missing)) return undefined
  const headings = spread(upper, lower)
  const joined = lower.map((name, at) => [...new Set([headings[at], name])].join(' ').trim())
  const places = [...lower.keys()]
  const shares = places.some(
    (at) => headings[at] !== '' && headings[at] === headings[at - 1] && lower[at] !== lower[at - 1],
  )
  const lowerFallsShort =
    hasRepeats(lower) || places.some((at) => upper[at] !== '' && joined[at] === upper[at])
  const areOneHeader =
    second.line === first.line + 1 &&
    !hasRepeats(joined) &&
    (hasRepeats(upper) || (shares && lowerFallsShort))
  return { upper, lower, joined, areOneHeader }
}

function namesAskedFor(options: TableOptions): Set<unknown> {
  const { ignore, nominal, numeric, id, keep, group, time, fold, knownNames } = options
  return new Set(
    [options.class, ignore, nominal, numeric, id, keep, group, time, fold, knownNames].flat(),
  )
}

/** `names`, but for the columns that an option or a model calls by another reading of the two rows. */
export function namesAsKnown(names: string[], rows: TwoRows, options: TableOptions): string[] {
  const asked = namesAskedFor(options)
  const taken = new Set(names)
  const readings = [rows.joined, rows.lower, rows.upper].map((own) => ({
    own,
    distinct: distinctNames(own.map((name, at) => name || `column ${at + 1}`)),
  }))
  return names.map((name, at) => {
    if (asked.has(name)) return name
    const known = readings.find(
      ({ own, distinct }) => !taken.has(own[at]) && (asked.has(own[at]) || asked.has(distinct[at])),
    )
    return known?.own[at] ?? name
  })
}
