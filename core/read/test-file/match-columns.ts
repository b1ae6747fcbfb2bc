import type { Finding } from '#core/base/findings/finding'
import { counted, listed, quoted } from '#core/base/text'
import { columnNamesOf, type ColumnChoice } from '../column-choice'
import { fileError, type Table } from '../table'

export interface ColumnMatch {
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
