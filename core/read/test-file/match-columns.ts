// The test file as if it had been written like the training file.
import type { Finding } from '#core/base/findings/finding'
import { canonical, counted, listed, quoted } from '#core/base/text'
import type { ReadOptions } from '#core/data/options'
import { columnNamesOf, type ColumnChoice } from '../column-choice'
import { firstCellsOf, MARKS } from '../columns/feature-readers'
import {
  commonerMark,
  detectDecimalMarks,
  parseWritten,
  type DecimalMark,
} from '../columns/numbers'
import { fileError, type RowView, type Table } from '../table'

interface ColumnMatch {
  /** For each training column, the test file's column, from 0, or else the text of its cells. */
  sources: (number | string)[]
  /** The test file's columns that are left out. */
  extra: string[]
  byName: boolean
}

const NEEDS_LABELS = 'A test file needs labels. To score rows that have none, train a model.'

const isLibsvm = ({ reading }: Table): boolean => reading.format === 'libsvm'

/** LIBSVM's are only numbers, which mean nothing to another format. */
export function hasNames(table: Table): boolean {
  return !isLibsvm(table) && table.columns.some(({ name }) => name !== '')
}

function matchByName(choice: ColumnChoice, test: Table): ColumnMatch {
  const { names, classIndex, featureIndices } = choice
  const own = new Map(columnNamesOf(test).map((name, at) => [name, at]))
  // LIBSVM does not write a column of zeros.
  const absent = isLibsvm(test) ? '0' : ''
  const lacking = featureIndices.map((at) => names[at]).filter((name) => !own.has(name))
  const wanted = new Set(names)
  const extra = [...own.keys()].filter((name) => !wanted.has(name))
  const others = extra.length > 0 ? ` It has ${listed(extra.map(quoted))} instead.` : ''
  if (!own.has(names[classIndex])) {
    const cause = `the test file lacks the class column ${quoted(names[classIndex])}.${others}`
    throw fileError(test.fileName, `${cause} ${NEEDS_LABELS}`)
  }
  if (lacking.length > 0 && !isLibsvm(test)) {
    const cause = `the test file lacks ${counted(lacking.length, 'column')} of the training file: ${listed(lacking.map(quoted))}.${others}`
    throw fileError(test.fileName, `${cause} Give both files the same columns, or ignore these.`)
  }
  return { sources: names.map((name) => own.get(name) ?? absent), extra, byName: true }
}

function matchByPosition(training: Table, choice: ColumnChoice, test: Table): ColumnMatch {
  const [width, expected] = [test.columns.length, training.columns.length]
  if (width > expected || (width < expected && !isLibsvm(test))) {
    const cause = `the test file has ${counted(width, 'column')}, but the training file has ${expected}, and without names in both they are matched by position.`
    const wayOut = width === expected - 1 ? NEEDS_LABELS : 'Give both files the same columns.'
    throw fileError(test.fileName, `${cause} ${wayOut}`)
  }
  const positions = training.columns.map((_, at) => (at < width ? at : '0'))
  if (!isLibsvm(training) && !isLibsvm(test))
    return { sources: positions, extra: [], byName: false }
  // LIBSVM has its label first, wherever the other file has it.
  const label = test.outputs?.[0] ?? width - 1
  const sources = positions.toSpliced(label, 1).toSpliced(choice.classIndex, 0, label)
  return { sources, extra: [], byName: false }
}

/** A column that is ignored may be absent from a test file that has names. */
export function matchColumns(training: Table, choice: ColumnChoice, test: Table): ColumnMatch {
  const tables = [training, test]
  return tables.every(hasNames) || tables.every(isLibsvm)
    ? matchByName(choice, test)
    : matchByPosition(training, choice, test)
}

export function columnNotes(file: string, tables: Table[], match: ColumnMatch): Finding[] {
  if (match.extra.length > 0) return [{ code: 'test-columns-left-out', file, columns: match.extra }]
  return !match.byName && tables.some(hasNames) ? [{ code: 'test-columns-by-position', file }] : []
}

function shownMark(table: Table): DecimalMark | undefined {
  const cells = firstCellsOf(table, [...table.columns.keys()])
  return commonerMark(detectDecimalMarks(cells, table.prefersPoint))
}

/** The test file's decimal mark, if it is not the training file's. */
function ownMark(training: Table, test: Table, { decimal }: ReadOptions): DecimalMark | undefined {
  const usual = decimal ? MARKS[decimal] : shownMark(training)
  const own = shownMark(test) ?? (test.prefersPoint && !training.prefersPoint ? '.' : undefined)
  return own === usual ? undefined : own
}

function mappedRows(table: Table, convert: (row: RowView) => RowView): Table['rows'] {
  return function* () {
    for (const row of table.rows()) yield convert(row)
  }
}

/** With the training file's columns, in its order. */
export function alignedTable(
  training: Table,
  test: Table,
  { sources }: ColumnMatch,
  options: ReadOptions,
): Table {
  const own = ownMark(training, test, options)
  const aligned = (row: RowView): RowView => ({
    line: row.line,
    width: sources.length,
    text(index) {
      const source = sources[index]
      return typeof source === 'string' ? source : row.text(source)
    },
    padded(index) {
      const source = sources[index]
      return typeof source === 'string' ? undefined : row.padded?.(source)
    },
    number(index) {
      const source = sources[index]
      if (typeof source === 'string') return NaN
      const value = row.number(source)
      return own && Number.isNaN(value) ? parseWritten(row.text(source), own) : value
    },
  })
  const columns = training.columns.map(({ name }, at) => {
    const source = sources[at]
    return {
      name,
      declared: typeof source === 'string' ? undefined : test.columns[source].declared,
    }
  })
  return { ...test, columns, rows: mappedRows(test, aligned) }
}

/** With other texts in one column, and with `offset` added to the number of each line. */
export function relabelledRows(
  table: Table,
  column: number,
  renamed: Map<string, string>,
  offset: number,
): Table['rows'] {
  return mappedRows(table, (row) => ({
    line: row.line + offset,
    width: row.width,
    text(index) {
      const text = row.text(index)
      return index === column ? (renamed.get(canonical(text)) ?? text) : text
    },
    padded: (index) => row.padded?.(index),
    number: (index) => row.number(index),
  }))
}
