import { distinctNames, quoted } from '#core/base/text'
import { detectDecimalMarks } from '#core/formats/columns/decimal-marks'
import { parseWritten } from '#core/formats/columns/numbers'
import { delimitedTable } from '#core/formats/delimited/delimited-table'
import { excelTable } from '#core/formats/excel/excel-table'
import { isWorkbook } from '#core/formats/excel/signatures'
import { openWorkbook } from '#core/formats/read-source'
import { copyRow, fileError, lineError, type SourceFile, type Table } from '#core/formats/table'
import type { TextTable } from '#core/formats/text-table'
import { decodeText } from '#core/formats/text/decode'
import { withoutFacts } from './own-export'
import { scoreCell, type ScoreCell } from './score-cells'
import { layoutWarnings, withoutSummaries } from './score-layout'
import type { ScoreTable } from './types'

/** The pairs grow with the square of this. */
const MOST_METHODS = 100
/** A table of results is small, and a data file opened by mistake must not hold up the window. */
const MOST_MEGABYTES = 4
const LAYOUT =
  'Give a header, then a row for each data set: its name, and a number for each method.'

export interface ReadScores {
  table: ScoreTable
  /** What was left out, and signs that the file is not laid out as it was read. */
  warnings: string[]
}

function checkShape(fileName: string, { header, rows }: TextTable): void {
  const methods = Math.max(0, header.length - 1)
  if (methods < 2 || methods > MOST_METHODS) {
    const cause = `there must be 2 to ${MOST_METHODS} methods, but the header names ${methods}.`
    throw fileError(fileName, `${cause} ${LAYOUT}`)
  }
  if (rows.length === 0) throw fileError(fileName, `there are no rows under the header. ${LAYOUT}`)
}

function checkSize({ name, bytes }: SourceFile): void {
  if (bytes.length <= MOST_MEGABYTES * 1e6) return
  throw fileError(name, `a table of results may have up to ${MOST_MEGABYTES} MB. ${LAYOUT}`)
}

/** Beside 91%, a bare number could be a share or a percentage. */
function checkPercents(fileName: string, { rows }: TextTable, grid: ScoreCell[][]): void {
  if (!grid.some((cells) => cells.some(({ isPercent }) => isPercent))) return
  const bare = grid.findIndex((cells) =>
    cells.some(({ number, isPercent }) => number !== null && !isPercent),
  )
  if (bare < 0) return
  const cause = 'a value lacks the percent sign that others have. Give it to all, or to none.'
  throw lineError(fileName, rows[bare].line, cause)
}

function scoresOf(source: Table): ReadScores {
  const { fileName, columns, reading } = source
  const whole = {
    header: columns.map(({ name }) => name),
    rows: Array.from(source.rows(), copyRow),
  }
  const own = withoutFacts(fileName, whole)
  const text = withoutSummaries(own)
  checkShape(fileName, text)
  const methods = distinctNames(text.header.slice(1).map((name, at) => name || `Column ${at + 2}`))
  const grid = text.rows.map(({ cells }) => cells.slice(1).map(scoreCell))
  const marks = detectDecimalMarks(
    methods.map((_, at) => grid.map((cells) => cells[at].number ?? '')),
    false,
  )
  const values = text.rows.map(({ line, cells }, row) =>
    grid[row].map(({ number }, at) => {
      if (number === null) return 'missing' as const
      const value = parseWritten(number, marks[at].mark ?? '.')
      if (Number.isFinite(value)) return value
      const cause = `${quoted(cells[at + 1])} under ${quoted(methods[at])} is not a finite number.`
      throw lineError(fileName, line, `${cause} Write it like 0.25, or leave the cell empty.`)
    }),
  )
  checkPercents(fileName, text, grid)
  const datasets = text.rows.map(({ line, cells }) => cells[0] || `Line ${line}`)
  const hasMore = grid.some((cells) => cells.some((cell) => cell.hasMore))
  const warnings = [
    ...reading.doubts.filter(({ option }) => option === 'sheet').map(({ message }) => message),
    ...source.notes(),
    ...own.notes,
    ...text.notes,
    ...(hasMore
      ? ['Only the first number of each cell is used, without its spread or marks.']
      : []),
    ...layoutWarnings(text),
  ]
  const cautions = text.rows.map(({ line }) => own.cautions?.get(line) ?? '').filter(Boolean)
  return {
    table: { datasets, methods, values, ...(cautions.length > 0 && { cautions }) },
    warnings,
  }
}

/** A delimited file with a row for each data set, its name first, and a column for each method. */
export function readScores(file: SourceFile): ReadScores {
  checkSize(file)
  return scoresOf(delimitedTable(decodeText(file), { header: true }))
}

/** The same from delimited text or from a workbook, whose largest table is the default. */
export async function openScores(file: SourceFile, sheet?: string): Promise<ReadScores> {
  if (!isWorkbook(file.bytes)) return readScores(file)
  checkSize(file)
  return scoresOf(excelTable(file.name, await openWorkbook(file), { header: true, sheet }))
}
