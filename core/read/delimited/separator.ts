import { InputError } from '#core/base/errors'
import type { Doubt } from '#core/base/findings/finding'
import type { Reading } from '#core/data/reading'
import { looksNumeric } from '../columns/numbers'
import { sampleRows, type Row, type RowView } from '../table'
import { linesOf, type Text } from '../text/lines'
import { opensComment, records, SPACES } from './records'
import type { BorderTest } from './borders'

type Separator = NonNullable<Reading['separator']>

export const CHARACTERS: Record<Separator, string> = {
  tab: '\t',
  semicolon: ';',
  comma: ',',
  bar: '|',
  spaces: SPACES,
}

/** Of two that fit equally, the earlier wins: it is the less likely to be part of a cell. */
const CANDIDATES = ['tab', 'semicolon', 'bar', 'comma'] as const
/** Past this many lines, what opens like a comment is data, such as #ff0000. */
const MOST_COMMENTS = 1000
const MOST_HEAD_CHARACTERS = 1_000_000

interface Sample {
  separator: Separator
  rows: Row[]
  /** The line at which the sample was full, which is sooner the more cells the separator makes. */
  reach: number
}

interface Trial extends Omit<Sample, 'reach'> {
  /** How many rows have the usual width; 0 if the separator splits nothing. */
  fit: number
}

/** The commonest number of cells; of two as common, the one seen first. */
export function usualWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>()
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0
}

/** Under a wrong separator, good quotes look broken. Under the right one, reading reports them. */
function* readable(rows: Iterable<RowView>, mostComments: number): Generator<RowView> {
  let comments = 0
  try {
    for (const row of rows) if (!opensComment(row.text(0)) || ++comments > mostComments) yield row
  } catch (error) {
    if (!(error instanceof InputError)) throw error
  }
}

function sampleWith(
  text: Text,
  firstLine: number,
  separator: Separator,
  isBorder: BorderTest,
): Sample {
  let ranOut = false
  function* source(mostComments: number): Generator<RowView> {
    ranOut = false
    yield* readable(
      records({ text, separator: CHARACTERS[separator], isBorder }, firstLine),
      mostComments,
    )
    ranOut = true
  }
  let rows = sampleRows(source(MOST_COMMENTS))
  if (rows.length === 0) rows = sampleRows(source(0))
  return { separator, rows, reach: ranOut ? Infinity : rows[rows.length - 1].line }
}

/** Counts of fitting rows compare only over the same lines. */
function tryOut({ separator, rows: sampled }: Sample, lastLine: number): Trial {
  const rows = sampled.filter(({ line }) => line <= lastLine)
  const split = rows.filter(({ cells }) => cells.length > 1)
  const width = usualWidth(split)
  // A first cell that ends in a comma shows that the tab or space after it is only padding.
  // A lone comma, though, is how SPSS writes a missing number.
  const isPadded = (cell: string): boolean =>
    /[,;]$/.test(cell) && (cell !== ',' || separator === 'spaces')
  const fitting = split.filter(({ cells }) => cells.length === width && !isPadded(cells[0]))
  return { separator, rows, fit: fitting.length }
}

function lastCells({ rows }: Trial): string[] {
  return rows.slice(-5).flatMap((row) => row.cells)
}

function numericCount(trial: Trial): number {
  return lastCells(trial).filter(looksNumeric).length
}

function numericShare(trial: Trial): number {
  return numericCount(trial) / lastCells(trial).length
}

function cellsWithQuotes({ rows }: Trial): number {
  return rows.flatMap(({ cells }) => cells.filter((cell) => cell.includes('"'))).length
}

function spacesFitBetter(spaces: Trial, best: Trial): boolean {
  if (spaces.fit < best.fit || spaces.fit === 0) return false
  if (best.fit * 2 < spaces.fit) return true
  // The spaces only pad the other separator.
  if (lastCells(spaces).includes(CHARACTERS[best.separator])) return false
  // The other separator lies inside quoted cells.
  if (cellsWithQuotes(spaces) < cellsWithQuotes(best)) return true
  // Columns lined up with one tab or several.
  if (best.separator === 'tab' && spaces.fit > best.fit) return true
  // Decimal commas between spaces.
  if (
    best.separator === 'comma' &&
    explains(spaces, best) &&
    numericCount(spaces) > numericCount(best)
  )
    return true
  return spacesFindNumbers(spaces, best) && (spaces.fit > best.fit || numericShare(spaces) >= 0.75)
}

function spacesFindNumbers(spaces: Trial, best: Trial): boolean {
  // Labels such as "grade 2" have a number after a space too, but make few columns.
  if (usualWidth(spaces.rows) <= usualWidth(best.rows)) return false
  return numericShare(spaces) >= Math.max(0.5, numericShare(best) + 0.25)
}

/** Whether each cell that has the other's separator in it is a number, such as 1,5. */
function explains(trial: Trial, other: Trial): boolean {
  const character = CHARACTERS[other.separator]
  return lastCells(trial).every(
    (cell) =>
      !cell.includes(character) ||
      looksNumeric(cell) ||
      (cell === ',' && trial.separator !== 'spaces'),
  )
}

/** Another separator that splits the rows as evenly, and not merely within numbers or quotes. */
function rivalOf(best: Trial, second: Trial, spaces: Trial): Trial | undefined {
  const fitsToo = (other: Trial): boolean =>
    other.fit >= best.fit && cellsWithQuotes(other) <= cellsWithQuotes(best)
  if (fitsToo(second) && !explains(best, second)) return second
  const hasDecimalCommas = best.separator === 'comma' && explains(spaces, best)
  const isPadding = lastCells(spaces).includes(CHARACTERS[best.separator])
  return fitsToo(spaces) && (hasDecimalCommas || (!isPadding && spacesFindNumbers(spaces, best)))
    ? spaces
    : undefined
}

/** By the numbers that each finds. Failing that, commas part cells more often than bars do. */
function isLikelier(rival: Trial, best: Trial): boolean {
  const lead = numericCount(rival) - numericCount(best)
  return lead > 0 || (lead === 0 && best.separator === 'bar')
}

/** The lines that a trial can reach. A separator that they lack need not be tried. */
function firstLines(text: Text, firstLine: number): string {
  let head = ''
  let count = 0
  for (const { content } of linesOf(text, firstLine)) {
    head += content
    if (content !== '') count++
    if (count === 2 * MOST_COMMENTS || head.length >= MOST_HEAD_CHARACTERS) break
  }
  return head
}

/** Excel reads, and some programs write, a first line such as "sep=;". */
function announced(text: Text): Separator | undefined {
  const [first] = linesOf(text)
  const [, character] = /^"?sep=(.)/.exec(first?.content ?? '') ?? []
  return CANDIDATES.find((separator) => CHARACTERS[separator] === character)
}

export function detectSeparator(
  text: Text,
  firstLine: number,
  isBorder: BorderTest,
): { separator: Separator; doubts: Doubt[] } {
  const stated = announced(text)
  if (stated) return { separator: stated, doubts: [] }
  const head = firstLines(text, firstLine)
  const all = ['spaces', ...CANDIDATES] as const
  const occurring = all.filter(
    (separator) =>
      head.includes(CHARACTERS[separator]) || (separator === 'spaces' && head.includes('\t')),
  )
  // The comma is also the answer where nothing fits, so alone it needs no trial.
  if (occurring.every((own) => own === 'comma')) return { separator: 'comma', doubts: [] }
  const samples = all.map((separator) =>
    occurring.includes(separator)
      ? sampleWith(text, firstLine, separator, isBorder)
      : { separator, rows: [], reach: Infinity },
  )
  const lastLine = Math.min(...samples.map(({ reach }) => reach))
  const [spaces, ...trials] = samples.map((found) => tryOut(found, lastLine))
  const [best, second] = trials.sort(
    (a, b) => b.fit - a.fit || cellsWithQuotes(a) - cellsWithQuotes(b),
  )
  if (spacesFitBetter(spaces, best)) return { separator: 'spaces', doubts: [] }
  if (best.fit === 0) return { separator: 'comma', doubts: [] }
  const rival = rivalOf(best, second, spaces)
  if (!rival) return { separator: best.separator, doubts: [] }
  const [{ separator }, other] = isLikelier(rival, best) ? [rival, best] : [best, rival]
  const rivals = { chosen: separator, rival: other.separator }
  const answers = [{ separator }, { separator: other.separator }]
  return { separator, doubts: [{ code: 'separator-unclear', ...rivals, answers }] }
}
