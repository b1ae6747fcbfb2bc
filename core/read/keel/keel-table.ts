import { SparseRow } from '../sparse-row'
import {
  fitRow,
  isBlank,
  lineError,
  NO_VALUE,
  type RowView,
  type Table,
  type TableColumn,
} from '../table'
import { linesOf, mostRows, type Text } from '../text/lines'
import type { Attribute } from './attribute'
import { DenseRows } from './dense'
import { isComment, parseHeader, readRoles, type KeelHeader } from './header'
import { readSparse, sparseRowFor, withoutWeight } from './sparse'
import { needsQuotes } from './values'

function* keelRows(text: Text, header: KeelHeader): Generator<RowView> {
  const { fileName } = text
  const width = header.columns.length
  const literal = header.columns.map(needsQuotes)
  let dense: DenseRows | undefined
  let sparse: SparseRow | undefined
  for (const { line, content } of linesOf(text, header.firstRowLine)) {
    const refuse = (message: string): Error => lineError(fileName, line, message)
    let record = content.trim()
    if (isComment(record)) continue
    if (record.includes('{')) record = withoutWeight(record, refuse)
    if (record[0] === '{') {
      sparse ??= sparseRowFor(header.columns)
      sparse.start(line)
      readSparse(record, sparse, literal, refuse)
      yield sparse
      continue
    }
    dense ??= new DenseRows(header.columns, literal, record)
    const row = dense.read(line, record, refuse)
    if (!isBlank(row)) yield fitRow(fileName, row, width)
  }
}

/** A list such as {a b, c} is parted at its spaces too if a row has one of those words alone. */
function settledColumns(text: Text, header: KeelHeader): TableColumn[] {
  const columns = header.columns.map((own): Attribute => ({ ...own, words: undefined }))
  const open = new Map<number, Set<string>>()
  header.columns.forEach(({ declared, words }, at) => {
    const whole = new Set([...(declared ?? []), NO_VALUE])
    if (words) open.set(at, new Set(words.filter((word) => !whole.has(word))))
  })
  if (open.size === 0) return columns
  const asWeka = header.columns.map((own) => ({ ...own, declared: own.words ?? own.declared }))
  for (const row of keelRows(text, { ...header, columns: asWeka })) {
    for (const [at, words] of open) {
      // A sparse row's omitted cell is the first word, and shows nothing.
      if (!words.has(row.text(at)) || (row instanceof SparseRow && !row.has(at))) continue
      columns[at].declared = asWeka[at].declared
      open.delete(at)
    }
    if (open.size === 0) break
  }
  return columns
}

function hasSparseRows(text: Text, { firstRowLine }: KeelHeader): boolean {
  for (const { content } of linesOf(text, firstRowLine))
    if (content.trimStart()[0] === '{') return true
  return false
}

/** A KEEL or ARFF file. */
export function keelTable(text: Text): Table {
  const header = parseHeader(text)
  const { outputs, omitted, notes } = readRoles(header)
  if (header.skipped.count > 0) {
    notes.push({ code: 'header-lines-skipped', lines: header.skipped.lines() })
  }
  const columns = settledColumns(text, header)
  const fewestCells = hasSparseRows(text, header) ? 1 : header.columns.length
  return {
    fileName: text.fileName,
    columns: columns.map((column) =>
      omitted.has(column.name) ? { ...column, excluded: 'ignore' } : column,
    ),
    outputs,
    prefersPoint: true,
    reading: {
      format: header.isKeel ? 'keel' : 'arff',
      encoding: text.encoding,
      doubts: [],
    },
    rowLimit: mostRows(text, header.firstRowLine, fewestCells),
    rows: () => keelRows(text, { ...header, columns }),
    notes: () => [...text.notes, ...notes],
  }
}
