// For when the file or the model has no names. A wrong guess would give plausible scores, so the
// width must leave one reading, and the cells must bear it out.
import { canonical, counted, listed, quoted } from '#core/base/text'
import type { Column } from '#core/data/columns'
import { dateReadings } from '#core/data/date-readings'
import type { ReadOptions } from '#core/data/options'
import { columnFinder, columnNamesOf } from '#core/read/column-choice'
import { isPlaceholder, MissingCells } from '#core/read/columns/missing'
import { looksNumeric } from '#core/read/columns/numbers'
import { isWord } from '#core/read/columns/mixed-cells'
import { isAmount } from '#core/read/columns/units'
import { fileError, sampleRows, type Table } from '#core/read/table'
import type { ModelColumn, ModelInputs } from '../card'
import type { Match } from './by-name'
import { columnsOutOfRange } from './ranges'

/** A column with more categories than this may well be new in every row. */
const MOST_FOR_EVIDENCE = 20
const STRANGERS_SHOWN = 3

function unmatched({ fileName }: Table, cause: string): Error {
  return fileError(fileName, (voice) => {
    const control = voice.either(
      `${voice.option('class')} and ${voice.option('ignore')}`,
      '“With no header, leave out”',
    )
    return `there are no names to match, and ${cause} Give the file a header with the model's names, or leave out all but the model's columns with ${control}.`
  })
}

interface Placed {
  column: ModelColumn
  index: number
}

/** The names of the file's columns under the one layout that has so many, if there is just one. */
function layoutOf(width: number, { columns, trainingFile }: ModelInputs): string[] | undefined {
  const { columnNames, className } = trainingFile
  const inputs = columns.map(({ name }) => name)
  if (width === inputs.length) return inputs
  if (width === columnNames.length) return columnNames
  if (width !== columnNames.length - 1) return undefined
  // The class is gone, or an ignored column is. That is all one if no input lies between them.
  const needed = new Set(inputs)
  const others = columnNames.flatMap((name, at) => (needed.has(name) ? [] : at))
  const areTogether = others[others.length - 1] - others[0] === others.length - 1
  return areTogether ? columnNames.filter((name) => name !== className) : undefined
}

/** The file's columns, less those that the options call the class or ignore. */
function keptColumns(table: Table, inputs: ModelInputs, options: ReadOptions): number[] {
  const find = columnFinder(table.fileName, columnNamesOf(table))
  const dropped = new Set(options.ignore?.map((reference) => find('ignore', reference)))
  if (options.class !== undefined) dropped.add(find('class', options.class))
  const kept = [...table.columns.keys()].filter((index) => !dropped.has(index))
  // A named identifier is a further column, unless the layout has a place for it or needs it.
  const ids = new Set(options.id?.map((reference) => find('id', reference)))
  const others = kept.filter((index) => !ids.has(index))
  const taken = new Set([inputs.trainingFile.className, ...inputs.columns.map(({ name }) => name)])
  const hasPlace = layoutOf(kept.length, inputs)?.every(
    (name, at) => !ids.has(kept[at]) || !taken.has(name),
  )
  return hasPlace || !layoutOf(others.length, inputs) ? kept : others
}

function wrongWidth(table: Table, width: number, { columns, trainingFile }: ModelInputs): Error {
  const names = listed(columns.map(({ name }) => quoted(name)))
  const cause =
    `${counted(width, 'column')} cannot be matched by position: ` +
    `the model needs ${columns.length} (${names}), of the ${trainingFile.columnNames.length} that it was trained with.`
  return unmatched(table, cause)
}

/** Whether the cell is of a kind that the column had in training. */
function suits(column: ModelColumn, cell: string): boolean {
  if (column.kind === 'numeric' && column.date) {
    return dateReadings([cell], { takesNumbers: true }).length > 0 || isPlaceholder(cell)
  }
  return column.kind === 'numeric'
    ? !isWord(cell) || isAmount(cell) || isPlaceholder(cell)
    : column.categories.includes(canonical(cell))
}

/** The model's columns, and the class if the layout has it, each with its place in the file. */
function placed(layout: string[], indices: number[], inputs: ModelInputs): Placed[] {
  const places = new Map(layout.map((name, at) => [name, indices[at]]))
  const { className, labels } = inputs.trainingFile
  const classes: ModelColumn = { kind: 'nominal', name: className, categories: labels, unused: [] }
  return [...inputs.columns, classes].flatMap((column) => {
    const index = places.get(column.name)
    return index === undefined ? [] : { column, index }
  })
}

function expectations(
  table: Table,
  inputs: ModelInputs,
  options: ReadOptions,
): Placed[] | undefined {
  const kept = keptColumns(table, inputs, options)
  const layout = layoutOf(kept.length, inputs)
  return layout && placed(layout, kept, inputs)
}

/** Finds the first column whose cells belie its place, and says how. */
function misfitFinder(
  table: Table,
  { trainingFile }: ModelInputs,
  options: ReadOptions,
): (expected: Placed[]) => string | undefined {
  const missing = new MissingCells(options.missing)
  const sample = sampleRows(table.rows())
  return (expected) => {
    for (const { column, index } of expected) {
      const isClass = column.name === trainingFile.className
      if (!isClass && column.kind === 'nominal' && column.categories.length > MOST_FOR_EVIDENCE)
        continue
      const cells = sample.map((row) => row.cells[index]).filter((cell) => !missing.hasWord(cell))
      const odd = cells.filter((cell) => !suits(column, cell))
      if (odd.length * 2 <= cells.length || (odd.length === 1 && !isClass)) continue
      const name = column.name === `column ${index + 1}` ? '' : ` of ${quoted(column.name)}`
      const kind = column.kind === 'numeric' ? 'the numbers' : 'the known values'
      const wanted = isClass ? `the class labels${name}` : kind + name
      return `column ${index + 1} holds ${quoted(odd[0])}, where the model expects ${wanted}.`
    }
    return undefined
  }
}

/** How a sheet would read if empty columns at its edges, which it cannot show, were its own. */
function* widerReadings({ columns, emptyMargin }: Table, inputs: ModelInputs): Generator<Placed[]> {
  if (emptyMargin === undefined) return
  const { columnNames, className } = inputs.trainingFile
  const layouts = [
    inputs.columns.map(({ name }) => name),
    columnNames,
    columnNames.filter((name) => name !== className),
  ]
  for (const layout of layouts.filter(({ length }) => length > columns.length)) {
    for (let left = 0; left <= Math.min(emptyMargin, layout.length - columns.length); left++) {
      yield placed(layout.slice(left), [...columns.keys()], inputs)
    }
  }
}

/** Of a table read with no header: whether its first row is more like the model's data than not. */
export function startsWithData(table: Table, inputs: ModelInputs, options: ReadOptions): boolean {
  const [{ cells } = { cells: [] as string[] }] = sampleRows(table.rows())
  const missing = new MissingCells(options.missing)
  const verdicts = expectations(table, inputs, options)
    ?.filter(({ index }) => cells[index] !== undefined && !missing.hasWord(cells[index]))
    .map(({ column, index }) => suits(column, cells[index]))
  if (!verdicts) return cells.some(looksNumeric)
  return verdicts.length === 0 || verdicts.filter(Boolean).length * 2 > verdicts.length
}

export function matchByPosition(table: Table, inputs: ModelInputs, options: ReadOptions): Match {
  const expected = expectations(table, inputs, options)
  const kept = keptColumns(table, inputs, options)
  if (!expected) throw wrongWidth(table, kept.length, inputs)
  const misfitOf = misfitFinder(table, inputs, options)
  const misfit = misfitOf(expected)
  if (misfit) throw unmatched(table, misfit)
  const used = expected.slice(0, inputs.columns.length)
  // Whoever leaves columns out has said what the others are.
  const isTold = kept.length < table.columns.length
  for (const reading of isTold ? [] : widerReadings(table, inputs)) {
    const moves = used.some(
      ({ column, index }, at) => reading[at]?.column !== column || reading[at].index !== index,
    )
    if (moves && !misfitOf(reading)) {
      throw fileError(
        table.fileName,
        "there are no names to match, and an empty column at the sheet's edge may belong to the table, which would shift the others. Give the sheet a header with the model's names.",
      )
    }
  }
  const columns = used.map(({ column: { name }, index }) => ({ name, place: index + 1 }))
  const positions = used.map(({ index }) => index)
  const places = new Map(layoutOf(kept.length, inputs)?.map((name, at) => [name, kept[at]]))
  return {
    table,
    positions,
    places,
    isByPosition: true,
    notes: [{ code: 'matched-by-position', columns }],
  }
}

/** `features` are the model's columns, as they were read by `match`. */
export function refuseStrangeValues(match: Match, inputs: ModelInputs, features: Column[]): void {
  const found = match.isByPosition ? columnsOutOfRange(inputs.columns, features) : []
  if (found.length === 0) return
  const sentences = found.slice(0, STRANGERS_SHOWN).map(({ at, range, example }) => {
    const trained = `${range.isWhole ? 'whole numbers' : 'values'} from ${range.min} to ${range.max}`
    return `Column ${(match.positions[at] ?? 0) + 1} holds values such as ${example}, but ${quoted(inputs.columns[at].name)} had ${trained} in training.`
  })
  const cause = `the values of ${counted(found.length, 'column')} do not fit the model. ${sentences.join(' ')} Check that this is the right file.`
  throw unmatched(match.table, cause)
}
