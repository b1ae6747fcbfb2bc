// Which rows of a table of results are data sets, and what the first row and column hold.
import type { ScoreAnswer } from '#core/base/findings/answers'
import type { Finding, ScoreDoubt } from '#core/base/findings/finding'
import { quoted } from '#core/base/text'
import { looksNumeric } from '#core/read/columns/numbers'
import { fileError, type Row } from '#core/read/table'
import type { TextTable } from '#core/read/text-table'
import { plainName } from './columns'

const SUMMARY =
  /^((overall )?(mean|average|avg|median|total|sum)( (ranks?|rankings?|values?|scores?))?|ranks?|ranking|overall|sd|std|std dev|wins?|w t l|wins? (ties?|draws?) (and )?loss(es)?)$/
const SPREAD = /^(.+?)[ _.(]+(?:sd|std|stdev|defined)\)?$/i
const REMARKS = /^(notes?|remarks?|comments?)$/i
const MEAN = /[ _.(]+mean\)?$/i
const OF_METHODS = /^(methods?|algorithms?|classifiers?|models?)$/i
const OF_DATASETS = /^(|data ?(sets?)?|names?|problems?|tasks?)$/

const isSummary = ({ cells }: Row): boolean => SUMMARY.test(plainName(cells[0]))
const isFraction = (cell: string): boolean => looksNumeric(cell) && /[.,]/.test(cell)

/** Gives the table a header and a first column of names. In doubt, it takes the best guess. */
export function withNames(
  fileName: string,
  table: TextTable,
  answers: ScoreAnswer,
): TextTable & { doubts: ScoreDoubt[] } {
  let { header, rows } = table
  const doubts: ScoreDoubt[] = []
  if (OF_METHODS.test(header[0])) {
    throw fileError(
      fileName,
      `the first column is ${quoted(header[0])}, but each row must be a data set. Transpose the table, or rename that column to "dataset".`,
    )
  }
  const mayBeResults =
    header.length > 1 &&
    header.slice(1).every(isFraction) &&
    !OF_DATASETS.test(plainName(header[0]))
  if (mayBeResults && answers.header === undefined) {
    doubts.push({ code: 'table-header-unclear', answers: [{ header: false }, { header: true }] })
  }
  if (!(answers.header ?? !mayBeResults)) {
    rows = [{ line: (rows.at(0)?.line ?? 2) - 1, cells: header }, ...rows]
    header = header.map((_, at) => `Column ${at + 1}`)
  }
  const [column] = header
  const isKept = answers.keep?.includes(column) ?? false
  const mayBeMethod =
    rows.length > 0 &&
    rows.every(({ cells }) => isFraction(cells[0])) &&
    !OF_DATASETS.test(plainName(column)) &&
    !answers.ignore?.includes(column)
  if (mayBeMethod && !isKept) {
    const options = [{ keep: [column] }, { ignore: [column] }]
    doubts.push({ code: 'table-names-unclear', column, answers: options })
  }
  if (!mayBeMethod && !isKept) return { header, rows, doubts }
  const unnamed = rows.map(({ line, cells }) => ({ line, cells: ['', ...cells] }))
  return { header: ['', ...header], rows: unnamed, doubts }
}

/** Leaves out the rows that sum up the others, and the columns of spreads or remarks. */
export function withoutSummaries(
  { header, rows }: TextTable,
  keep: string[] = [],
): TextTable & { notes: Finding[] } {
  const stems = new Set(header.slice(1).map((name) => name.replace(MEAN, '')))
  const owners = header.map((name, at) => {
    const stem = SPREAD.exec(name)?.[1]
    return at > 0 && stem !== undefined && stems.has(stem) ? stem : null
  })
  const isAside = header.map(
    (name, at) => !keep.includes(name) && (owners[at] !== null || (at > 0 && REMARKS.test(name))),
  )
  const kept = (cells: string[]): string[] => cells.filter((_, at) => !isAside[at])
  const summaries = rows.filter(isSummary).map(({ cells }) => cells[0])
  const asides = header.filter((_, at) => isAside[at])
  const notes: Finding[] = []
  if (summaries.length > 0) notes.push({ code: 'table-summary-rows', rows: summaries })
  if (asides.length > 0) notes.push({ code: 'table-spread-columns', columns: asides })
  return {
    header: kept(header).map((name) =>
      owners.includes(name.replace(MEAN, '')) ? name.replace(MEAN, '') : name,
    ),
    rows: rows
      .filter((row) => !isSummary(row))
      .map(({ line, cells }) => ({ line, cells: kept(cells) })),
    notes,
  }
}
