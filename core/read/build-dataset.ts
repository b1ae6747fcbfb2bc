import type { Finding } from '#core/base/findings/finding'
import { quoted } from '#core/base/text'
import { MISSING_CODE, type NominalColumn } from '#core/data/columns'
import type { Dataset } from '#core/data/dataset'
import { ListedColumn } from '#core/data/listed-column'
import type { ReadOptions } from '#core/data/options'
import { mayBeIdentifier } from '#core/data/roles/identifiers'
import { mayKeepRowsApart } from '#core/data/roles/names'
import { dateColumns } from '#core/data/roles/timing'
import { classBuilder, classGaps, classLabels } from './class-labels'
import { chooseColumns, type ColumnChoice } from './column-choice'
import type { CategoryBuilder } from './columns/category-builder'
import { CellFeeder } from './columns/cell-feeder'
import { buildContext, cutTo, type BuildContext, type BuiltColumn } from './columns/context'
import type { FeatureReader } from './columns/feature-reader'
import { completeColumns, featureReaders, firstCellsOf, tableMark } from './columns/feature-readers'
import { IgnoredColumns, maskedColumn } from './columns/ignored-columns'
import { columnFindings } from './columns/findings'
import { LineTally } from './line-numbers'
import { fileError, type Table } from './table'
import { spellingsOf, WrittenCells } from './written-cells'

interface BuildJob {
  table: Table
  choice: ColumnChoice
  context: BuildContext
  /** Further texts that mean no class. */
  gaps: string[]
}

interface Pass {
  labels: CategoryBuilder
  rows: number
  unlabelled: LineTally
}

type Collector = IgnoredColumns | WrittenCells
type Progress = (share: number) => void

const CELLS_PER_REPORT = 500_000
/** The rest of the progress is left for columns that must be read again. */
const FIRST_PASS_SHARE = 0.9
const MOST_WRITTEN_AT_FIRST = 4
const COLUMNS_GUESSED_AT = 1000

/** Streams every row that has a class into the readers. */
function readRows(
  job: BuildJob,
  readers: FeatureReader[],
  collectors: Collector[] = [],
  onProgress?: Progress,
): Pass {
  const { table, choice, context } = job
  const labels = classBuilder(table, choice, context, job.gaps)
  const unlabelled = new LineTally()
  const rowsPerReport = Math.ceil(CELLS_PER_REPORT / table.columns.length)
  const feeder = new CellFeeder(readers)
  let rows = 0
  for (const source of table.rows()) {
    context.lines[rows] = source.line
    if (!labels.add(source, choice.classIndex, rows)) {
      unlabelled.add(source.line)
      continue
    }
    for (const collector of collectors) collector.add(source, rows)
    feeder.add(source, rows++)
    if (rows % rowsPerReport === 0) onProgress?.(rows / table.rowLimit)
  }
  feeder.finish()
  // Typed arrays ignore what is written past their end.
  if (rows > table.rowLimit) throw new Error(`${table.fileName} has more rows than were counted.`)
  return { labels, rows, unlabelled }
}

function refuseNoRows({ table, choice }: BuildJob, unlabelled: LineTally): never {
  const className = quoted(choice.names[choice.classIndex])
  throw fileError(
    table.fileName,
    unlabelled.count === 0
      ? 'there is a header but no rows. Choose a file with rows.'
      : (voice) =>
          `no row has a value in the class column ${className}. Choose another with ${voice.option('class')}.`,
  )
}

/** Identifiers are known only once the columns are read. Guessing at them spares a second pass. */
function likelyIdentifiers(choice: ColumnChoice, firstCells: string[][]): number[] {
  const { names, roles, featureIndices } = choice
  function isLikely(index: number, at: number): boolean {
    if (at >= COLUMNS_GUESSED_AT || !mayKeepRowsApart(names[index], index + 1)) return false
    // Words are as a rule kept as written. Fractions, and columns of few values, seldom name rows.
    const cells = firstCells[at].filter((cell) => !/^\p{L}|^[+-]?\d*[.,]\d*[1-9]/u.test(cell))
    return new Set(cells).size > firstCells[at].length / 10
  }
  return [...roles.keys(), ...featureIndices.filter(isLikely).slice(0, MOST_WRITTEN_AT_FIRST)]
}

/** Text that reading cannot have changed: it has no gaps, no merged spellings and no accents. */
function isAsWritten({ column, notes }: BuiltColumn): boolean {
  return (
    column.kind === 'nominal' &&
    notes.length === 0 &&
    !column.values.includes(MISSING_CODE) &&
    column.categories.every((text) => /^[A-Za-z][ -~]*$/.test(text))
  )
}

/** `guessesTime`: a date may become the time without another reading. */
function cellsAsWritten(
  job: BuildJob,
  built: BuiltColumn[],
  first: WrittenCells,
  guessesTime = false,
): NominalColumn[] {
  const { names, roles } = job.choice
  const places = new Map(names.map((name, index) => [name, index]))
  const columns = built
    .filter((one) => roles.has(places.get(one.column.name) ?? 0) || !isAsWritten(one))
    .map(({ column }) => column)
  const dates = dateColumns(guessesTime ? columns : [])
  const read = ListedColumn.reader()
  const naming = columns
    .map((column) => ({ column, index: places.get(column.name) ?? 0 }))
    .filter(
      ({ column, index }) =>
        roles.has(index) || dates.has(column.name) || mayBeIdentifier(read(column)),
    )
  const later = new WrittenCells(
    naming.map(({ index }) => index).filter((at) => !first.byIndex.has(at)),
  )
  if (later.byIndex.size > 0) readRows(job, [], [later])
  const cells = new Map([...first.byIndex, ...later.byIndex])
  return spellingsOf(naming.map(({ column, index }) => ({ column, cells: cells.get(index) ?? [] })))
}

/** `onProgress` is given rising shares, the last of which is 1. */
export function buildDataset(table: Table, options: ReadOptions, onProgress?: Progress): Dataset {
  const dataset = build(table, options, [], onProgress)
  onProgress?.(1)
  return dataset
}

function build(table: Table, options: ReadOptions, gaps: string[], onProgress?: Progress): Dataset {
  const context = buildContext(table, options)
  const choice = chooseColumns(table, options)
  const job = { table, choice, context, gaps }
  const firstCells = firstCellsOf(table, choice.featureIndices)
  const readers = featureReaders(table, choice, options.decimal, context, firstCells)
  const ignoredColumns = new IgnoredColumns(
    choice.ignoredIndices.map((index) => ({ name: choice.names[index], index })),
    context,
  )
  const written = new WrittenCells(likelyIdentifiers(choice, firstCells))
  const pass = readRows(job, readers, [ignoredColumns, written], (share) =>
    onProgress?.(share * FIRST_PASS_SHARE),
  )
  // Only all the labels together show which are gaps, and their rows must not shape any column.
  const found = gaps.length === 0 ? classGaps(table, choice, pass.labels.seen()) : []
  if (found.length > 0) return build(table, options, found)
  const { rows, unlabelled } = pass
  if (rows === 0) refuseNoRows(job, unlabelled)
  const built = completeColumns(readers, rows, (waiting) => readRows(job, waiting))
  const { labels, classes, ...aboutClass } = classLabels(pass.labels, job, rows)
  // A doubt about the class joins those of its kind, but its notes are never cut off.
  const aboutColumns = columnFindings([{ notes: [], doubts: aboutClass.doubts }, ...built])
  const leftOut: Finding = { code: 'unlabelled-rows', lines: unlabelled.lines() }
  const ignored = ignoredColumns.finish(rows).flatMap(maskedColumn)
  const features = built.map(({ column }) => column)
  const asWritten = cellsAsWritten(job, built, written, options.acceptDoubts)
  return {
    features,
    labels,
    classes,
    columnNames: choice.names,
    classColumn: choice.classIndex + 1,
    ...(ignored.length > 0 && { ignored }),
    ...(asWritten.length > 0 && { asWritten }),
    lines: cutTo(context.lines, rows),
    reading: {
      ...table.reading,
      ...(table.reading.format === 'delimited' && {
        decimal: options.decimal ?? (tableMark(readers) === ',' ? 'comma' : 'point'),
      }),
      classFrom: choice.classFrom,
      ...(choice.marked.length > 0 && { identifiers: choice.marked }),
      unlabelledRows: unlabelled.count,
      doubts: [...table.reading.doubts, ...choice.doubts, ...aboutColumns.doubts],
    },
    notes: [
      ...table.notes(),
      ...choice.notes,
      ...(unlabelled.count > 0 ? [leftOut] : []),
      ...aboutClass.notes,
      ...aboutColumns.notes,
    ],
  }
}
