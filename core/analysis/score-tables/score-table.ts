// From the cells of a table of results, and the user's answers, to the numbers that are compared.
import type { ScoreAnswer } from '#core/base/findings/answers'
import type { Finding, ScoreDoubt } from '#core/base/findings/finding'
import { distinctNames, nearest, quoted } from '#core/base/text'
import type { ScoreTable } from '#core/metrics/stats/types'
import { isMissingWord } from '#core/read/columns/missing'
import { detectDecimalMarks, parseWritten } from '#core/read/columns/numbers'
import { fileError, lineError } from '#core/read/table'
import type { TextTable } from '#core/read/text-table'
import { judgeColumns, type ResultColumn, type Verdict } from './columns'
import { withNames, withoutSummaries } from './layout'
import { withoutFacts } from './own-export'

/** The pairs grow with the square of this. */
const MOST_METHODS = 100
export const LAYOUT =
  'Give a header, then a row for each data set: its name, and a number for each method.'

export interface ScoreSheet extends TextTable {
  name: string
  notes: Finding[]
}

/** A file's cells as text. It is plain data, so the window can answer doubts without the file. */
export interface ScoreFile {
  name: string
  /** The likeliest first. There are several only where it is unclear which is meant. */
  sheets: ScoreSheet[]
}

export interface ReadScores {
  /** By Ballast's best guess, where there are doubts. */
  table: ScoreTable
  /** Whether the file itself says that lower values are better. */
  lowerIsBetter: boolean
  notes: Finding[]
  doubts: ScoreDoubt[]
  cautions: Finding[]
}

const NO_VALUE = /^([-–—−]{1,3}|n\/a|#n\/a)$/i
/** Bold, and marks of significance. */
const MARKS = /[*†‡•]/g
/** A spread or a rank after the value: 0.91 ± 0.02, or 0.91 (2). */
const WITH_SPREAD_OR_RANK =
  /^([^±(]*?[\d%])\s*(?:(?:±|\+\/?-)\s*[\d.,]+(?:e-?\d+)?\s*%?)?\s*(?:\(\s*±?\s*[\d.,]+\s*%?\))?$/i
const LONGEST_CELL = 100

interface ScoreCell {
  /** The text of the number, or null for a gap. */
  number: string | null
  isPercent: boolean
  /** Whether something other than a percent sign was passed over. */
  hasMore: boolean
}

function scoreCell(cell: string): ScoreCell {
  if (isMissingWord(cell) || NO_VALUE.test(cell)) {
    return { number: null, isPercent: false, hasMore: false }
  }
  const parts =
    cell.length > LONGEST_CELL ? null : WITH_SPREAD_OR_RANK.exec(cell.replace(MARKS, '').trim())
  const value = parts?.[1] ?? cell
  return {
    number: value.replace(/\s?%$/, ''),
    isPercent: cell.includes('%'),
    hasMore: value !== cell,
  }
}

interface Column extends ResultColumn {
  texts: string[]
  cells: ScoreCell[]
}

function checkMethods(fileName: string, count: number, most = MOST_METHODS): void {
  if (count >= 2 && count <= most) return
  const cause = `there must be 2 to ${MOST_METHODS} methods, but the table has ${count}.`
  throw fileError(fileName, `${cause} ${LAYOUT}`)
}

function columnsOf({ header, rows }: TextTable): Column[] {
  const names = distinctNames(header.slice(1).map((name, at) => name || `Column ${at + 2}`))
  const texts = names.map((_, at) => rows.map(({ cells }) => cells[at + 1]))
  const grid = texts.map((column) => column.map(scoreCell))
  const written = grid.map((cells) => cells.map(({ number }) => number ?? ''))
  const marks = detectDecimalMarks(written, false)
  return names.map((name, at) => ({
    name,
    texts: texts[at],
    cells: grid[at],
    values: written[at].map((text) => (text ? parseWritten(text, marks[at] ?? '.') : NaN)),
    decimals: written[at].reduce(
      (most, text) => Math.max(most, text.split(marks[at] ?? '.')[1]?.length ?? 0),
      0,
    ),
    isWords: !written[at].some((text) => /\d/.test(text)) && written[at].filter(Boolean).length > 1,
  }))
}

function checkAnswers(fileName: string, names: string[], { ignore, keep }: ScoreAnswer): void {
  const absent = [...(ignore ?? []), ...(keep ?? [])].find((name) => !names.includes(name))
  if (absent !== undefined) {
    const hint = `The nearest is ${quoted(nearest(absent, names))}.`
    throw fileError(fileName, `there is no column ${quoted(absent)}. ${hint}`)
  }
  const both = ignore?.find((name) => keep?.includes(name))
  if (both !== undefined) throw fileError(fileName, `${quoted(both)} is both ignored and kept.`)
}

function checkCells(fileName: string, { rows }: TextTable, methods: Column[]): void {
  const hasPercents = methods.some(({ cells }) => cells.some(({ isPercent }) => isPercent))
  for (const [row, { line }] of rows.entries()) {
    for (const { name, texts, cells, values } of methods) {
      if (cells[row].number === null) continue
      if (!Number.isFinite(values[row])) {
        const cause = `${quoted(texts[row])} under ${quoted(name)} is not a finite number.`
        throw lineError(fileName, line, `${cause} Write it like 0.25, or leave the cell empty.`)
      }
      // Beside 91%, a bare number could be a share or a percentage.
      if (hasPercents && !cells[row].isPercent) {
        const cause = 'a value lacks the percent sign that others have. Give it to all, or to none.'
        throw lineError(fileName, line, cause)
      }
    }
  }
}

function chooseMethods(
  all: Column[],
  { ignore = [], keep = [] }: ScoreAnswer,
): { methods: Column[] } & Pick<ReadScores, 'notes' | 'doubts'> {
  const columns = all.filter(({ name }) => !ignore.includes(name))
  const verdicts = judgeColumns(columns).map((verdict, at) =>
    keep.includes(columns[at].name) ? 'method' : verdict,
  )
  const named = (verdict: Verdict): string[] =>
    columns.filter((_, at) => verdicts[at] === verdict).map(({ name }) => name)
  const notes = [
    { code: 'table-describing-columns', columns: named('describes') },
    { code: 'table-summary-columns', columns: named('sums-up') },
  ] satisfies Finding[]
  const doubts = (['name', 'values'] as const).flatMap((sign) =>
    named(`unclear-${sign}`).map((column): ScoreDoubt => {
      const answers = [{ ignore: [column] }, { keep: [column] }]
      return { code: 'table-column-unclear', column, sign, answers }
    }),
  )
  return {
    methods: columns.filter((_, at) => verdicts[at] === 'method'),
    notes: notes.filter((note) => note.columns.length > 0),
    doubts,
  }
}

function sheetDoubts(sheets: ScoreSheet[]): ScoreDoubt[] {
  const [chosen, ...rivals] = sheets.map(({ name }) => name)
  const answers = sheets.map(({ name }) => ({ sheet: name }))
  return rivals.length > 0 ? [{ code: 'sheet-unclear', chosen, rivals, answers }] : []
}

export function scoresOf(file: ScoreFile, answers: ScoreAnswer = {}): ReadScores {
  const { name: fileName, sheets } = file
  const answered = sheets.find(({ name }) => name === answers.sheet)
  const sheet = answered ?? sheets[0]
  const own = withoutFacts(fileName, sheet)
  const named = withNames(fileName, own, answers)
  const text = withoutSummaries(named, answers.keep)
  // Judging the columns takes time with the square of their number.
  checkMethods(fileName, Math.max(0, text.header.length - 1), 2 * MOST_METHODS)
  if (text.rows.length === 0) {
    throw fileError(fileName, `there are no rows under the header. ${LAYOUT}`)
  }
  const columns = columnsOf(text)
  checkAnswers(fileName, [...named.header, ...columns.map(({ name }) => name)], answers)
  const chosen = chooseMethods(columns, answers)
  const { methods } = chosen
  if (chosen.doubts.length === 0) checkMethods(fileName, methods.length)
  checkCells(fileName, text, methods)

  const datasets = text.rows.map(({ line, cells }) => cells[0] || `Line ${line}`)
  const values = datasets.map((_, row) =>
    methods.map(({ values }) => (Number.isNaN(values[row]) ? 'missing' : values[row])),
  )
  const notes = [...sheet.notes, ...text.notes, ...chosen.notes]
  if (own.loss !== null) notes.push({ code: 'table-of-loss', metric: own.loss })
  if (methods.some(({ cells }) => cells.some(({ hasMore }) => hasMore))) {
    notes.push({ code: 'table-first-numbers' })
  }
  const repeats = datasets.length - new Set(datasets).size
  const cautions = text.rows.map(({ line }) => own.cautions?.get(line) ?? '').filter(Boolean)
  const table = { datasets, methods: methods.map(({ name }) => name), values }
  return {
    table: cautions.length > 0 ? { ...table, cautions } : table,
    lowerIsBetter: own.loss !== null,
    notes,
    doubts: [...(answered ? [] : sheetDoubts(sheets)), ...named.doubts, ...chosen.doubts],
    cautions: repeats > 0 ? [{ code: 'table-rows-repeat', rows: repeats }] : [],
  }
}
