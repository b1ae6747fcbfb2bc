// Reads a file for a model. Nothing is guessed that training settled, and no row is left out.
import type { Doubt, Finding } from '#core/base/findings/finding'
import { isMissing, type Column, type NumberForm } from '#core/data/columns'
import type { ReadOptions } from '#core/data/options'
import type { ColumnType } from '#core/read/column-choice'
import type { BuildContext, BuiltColumn } from '#core/read/columns/context'
import { markShownBy } from '#core/read/columns/numbers'
import type { FeatureReader } from '#core/read/columns/feature-reader'
import { CellFeeder } from '#core/read/columns/cell-feeder'
import {
  completeColumns,
  featureReaders,
  firstCellsOf,
  MARKS,
} from '#core/read/columns/feature-readers'
import { MissingCells } from '#core/read/columns/missing'
import { columnFindings } from '#core/read/columns/findings'
import { memoryFor } from '#core/read/limits'
import { LineTally } from '#core/read/line-numbers'
import { fileError, type RowView, type Table, type TableOptions } from '#core/read/table'
import type { ModelInputs } from '../card'
import type { Match } from './by-name'
import { refuseStrangeValues } from './by-position'
import { carriedCells, type Carried, type ScoringOptions } from './carried'
import { typeFinder } from './date-or-number'
import { findColumns } from './find-columns'
import { KnownCategories } from './known-categories'
import { checkForms } from './units-fit'

export interface NewRows {
  /** The model's columns, in its order and with its codes. */
  features: Column[]
  carried: Carried
  notes: Finding[]
}

const SETTLED_BY_TRAINING = ['positive', 'negative', 'nominal', 'numeric', 'date'] as const

/** 1.234 is read as in training, unless the file shows that it comes from elsewhere. */
function usualDecimal(
  table: Table,
  indices: number[],
  { trainingFile: { decimal, separator } }: ModelInputs,
): ReadOptions['decimal'] {
  const isAlike = table.reading.separator === separator || table.columns.length === 1
  if (!decimal || !isAlike) return undefined
  const differs = (cell: string): boolean =>
    (markShownBy(cell) ?? MARKS[decimal]) !== MARKS[decimal]
  return firstCellsOf(table, indices).some((cells) => cells.some(differs)) ? undefined : decimal
}

function numberReaders(
  { table, positions }: Match,
  inputs: ModelInputs,
  options: ReadOptions,
  context: BuildContext,
): FeatureReader[] {
  const names: string[] = []
  const trained = new Map<number, NumberForm>()
  const types = new Map<number, ColumnType>()
  const typeOf = typeFinder(table, context.missing)
  const featureIndices = inputs.columns.flatMap((column, at) => {
    const index = positions[at]
    if (column.kind !== 'numeric' || index === null) return []
    names[index] = column.name
    trained.set(index, column)
    types.set(index, typeOf(column, index))
    return index
  })
  const decimal = options.decimal ?? usualDecimal(table, featureIndices, inputs)
  return featureReaders(table, { names, featureIndices, types, trained }, decimal, context)
}

/** Answers how many rows there are. */
function readPass(
  table: Table,
  { lines }: BuildContext,
  numbers: FeatureReader[],
  categories: KnownCategories[] = [],
): number {
  const feeder = new CellFeeder(numbers)
  let rows = 0
  for (const source of table.rows()) {
    lines[rows] = source.line
    feeder.add(source, rows)
    for (const reader of categories) reader.add(source, rows)
    rows++
  }
  feeder.finish()
  // Typed arrays ignore what is written past their end.
  if (rows > lines.length) throw new Error(`${table.fileName} has more rows than were counted.`)
  if (rows > 0) return rows
  throw fileError(table.fileName, 'there is a header but no rows. Choose a file with rows.')
}

function readColumns(
  match: Match,
  inputs: ModelInputs,
  options: ReadOptions,
  context: BuildContext,
): BuiltColumn[] {
  const { table, positions } = match
  const numbers = numberReaders(match, inputs, options, context)
  const categories = inputs.columns.flatMap((column, at) =>
    column.kind === 'nominal'
      ? new KnownCategories(
          column,
          positions[at],
          context,
          table.columns[positions[at] ?? -1]?.declared,
        )
      : [],
  )
  const rows = readPass(table, context, numbers, categories)
  const built = [
    ...completeColumns(numbers, rows, (waiting) => readPass(table, context, waiting)),
    ...categories.map((reader) => reader.finish(rows)),
  ]
  const byName = new Map(built.map((one) => [one.column.name, one]))
  const zeros = (name: string): BuiltColumn => ({
    column: context.memory.listedColumn({ name }, rows, []),
    notes: [],
    doubts: [],
  })
  return inputs.columns.map(({ name }) => byName.get(name) ?? zeros(name))
}

/** What could put the scores out of step with the file, or leave them resting on nothing. */
function rowNotes(table: Table, features: Column[], lines: Int32Array): Finding[] {
  const [empty, gaps] = [new LineTally(), new LineTally()]
  for (let row = 0; row < features[0].values.length; row++) {
    if (features.every((column) => isMissing(column, row))) empty.add(lines[row])
    if (lines[row] > lines[row - 1] + 1) gaps.add(lines[row] - 1)
  }
  const gapsMayBeRows = table.reading.format === 'excel' || table.columns.length === 1
  const notes: Finding[] = []
  if (empty.count > 0) notes.push({ code: 'empty-rows-scored', lines: empty.lines() })
  if (gapsMayBeRows && gaps.count > 0) {
    notes.push({ code: 'empty-lines-unnumbered', lines: gaps.lines() })
  }
  return notes
}

function idleOptionNotes(given: ReadOptions): Finding[] {
  const options = SETTLED_BY_TRAINING.filter((key) => given[key])
  return options.length > 0 ? [{ code: 'options-settled-by-model', options }] : []
}

function doubtNotes({ answers: [, ...others], ...finding }: Doubt): Finding[] {
  return others.length > 0 ? [finding, { code: 'other-readings', others }] : [finding]
}

/** The model fixes each column's type, so only how a cell was read is still news. */
function underFixedType(note: Finding): Finding[] {
  if (note.code !== 'dates-read' && note.code !== 'unit-dropped') return [note]
  if (note.code === 'dates-read' && note.cell === note.read) return []
  return [{ ...note, isTypeFixed: true }]
}

/** Where rows have identifiers, a line of empty cells is no row but what a spreadsheet left behind. */
function withoutNamelessGaps(match: Match, { roles }: ModelInputs): Match {
  const { table, places } = match
  if (!roles?.id.some((name) => places.has(name))) return match
  function* rows(): Generator<RowView> {
    for (const row of table.rows()) {
      if (table.columns.some((_, index) => row.text(index) !== '')) yield row
    }
  }
  return { ...match, table: { ...table, rows } }
}

function isCodePage(encoding: string | undefined): boolean {
  return encoding !== undefined && !/utf|ucs|unicode/i.test(encoding)
}

export async function readNewRows(
  openTable: (options: TableOptions) => Promise<Table>,
  inputs: ModelInputs,
  given: ScoringOptions,
): Promise<NewRows> {
  const { missing, encoding, columnNames, isFirstVersion } = inputs.trainingFile
  const options = {
    ...given,
    knownNames: columnNames,
    missing: [...missing, ...(given.missing ?? [])],
  }
  async function open(own: ReadOptions): Promise<Table> {
    const asked = { ...own, keepsEmptyCells: true, isFirstVersion }
    const table = await openTable(asked)
    // A few new rows say less about their code page than the training file did.
    const isSameKind = isCodePage(encoding) && isCodePage(table.reading.encoding)
    return isSameKind ? openTable({ ...asked, encoding: own.encoding ?? encoding }) : table
  }
  const match = withoutNamelessGaps(await findColumns(open, inputs, options), inputs)
  const { table } = match
  const width = Math.max(table.columns.length, inputs.columns.length)
  const context = {
    fileName: table.fileName,
    missing: new MissingCells(options.missing),
    memory: memoryFor(table.fileName, table.rowLimit, width),
    lines: new Int32Array(table.rowLimit),
    dateOrder: options.dateOrder,
    isFirstVersion,
    held: { categories: 0, characters: 0 },
  }
  const built = readColumns(match, inputs, options, context)
  checkForms(table.fileName, inputs.columns, built)
  const features = built.map(({ column }) => column)
  refuseStrangeValues(match, inputs, features)
  const lines = context.lines.slice(0, features[0].values.length)
  const carried = carriedCells(match, inputs, options, lines)
  const remarks = columnFindings(built)
  const doubts = [...table.reading.doubts, ...remarks.doubts]
  const notes = [
    ...idleOptionNotes(given),
    ...table.notes(),
    ...match.notes,
    ...doubts.flatMap(doubtNotes),
    ...remarks.notes.flatMap(underFixedType),
    ...rowNotes(table, features, context.lines),
  ]
  return { features, carried, notes }
}
