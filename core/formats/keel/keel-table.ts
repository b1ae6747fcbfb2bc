import type { SparseRow } from '../sparse-row'
import { fitRow, isBlank, lineError, type RowView, type Table } from '../table'
import { LineReader, mostRows } from '../text/lines'
import { RowBuffer } from '../text/row-buffer'
import { SPACES } from '../text/split'
import type { Text } from '../text/text'
import { isComment, parseHeader, type KeelHeader } from './header'
import { readRoles } from './roles'
import { readSparse, sparseRowFor, withoutWeight } from './sparse'
import { splitValues } from './values'

/** Commas are the rule, but Weka also reads rows that have only tabs or spaces. */
function separatorOf(row: string, width: number): string {
  const fits = (separator: string): boolean => splitValues(row, separator)?.length === width
  return [',', '\t', SPACES].find(fits) ?? ','
}

function splitRow(fileName: string, line: number, record: string, separator: string): string[] {
  const cells = splitValues(record, separator)
  if (cells) return cells
  const wayOut = 'Close it, and write \\ before any quote inside the value.'
  throw lineError(fileName, line, `a quote is not closed at its value's end. ${wayOut}`)
}

function* keelRows(text: Text, header: KeelHeader): Generator<RowView> {
  const { fileName } = text
  const lines = new LineReader(text).skipTo(header.firstRowLine)
  const width = header.columns.length
  let separator: string | undefined
  let row: RowBuffer | undefined
  let sparse: SparseRow | undefined
  const refuse = (message: string): Error => lineError(fileName, lines.line, message)
  for (let record = lines.next()?.trim(); record !== undefined; record = lines.next()?.trim()) {
    if (isComment(record)) continue
    if (record.includes('{')) record = withoutWeight(record, refuse)
    if (record[0] === '{') {
      sparse ??= sparseRowFor(header.columns)
      sparse.start(lines.line)
      readSparse(record, sparse, refuse)
      yield sparse
      continue
    }
    separator ??= separatorOf(record, width)
    row ??= new RowBuffer(separator)
    row.line = lines.line
    const isSimple = !record.includes('%') && !record.includes('\\') && row.scan(record)
    if (!isSimple) row.set(splitRow(fileName, row.line, record, separator))
    if (!isBlank(row)) yield fitRow(fileName, row, width)
  }
}

function hasSparseRows(text: Text, { firstRowLine }: KeelHeader): boolean {
  const lines = new LineReader(text).skipTo(firstRowLine)
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    if (line.trimStart()[0] === '{') return true
  }
  return false
}

/** A KEEL or ARFF file. */
export function keelTable(text: Text): Table {
  const header = parseHeader(text)
  const { outputs, notes } = readRoles(header)
  if (header.skipped.count > 0) {
    notes.push({ code: 'header-lines-skipped', lines: header.skipped.lines() })
  }
  const fewestCells = hasSparseRows(text, header) ? 1 : header.columns.length
  return {
    fileName: text.fileName,
    columns: header.columns,
    outputs,
    prefersPoint: true,
    reading: {
      format: header.isKeel ? 'keel' : 'arff',
      encoding: text.encoding,
      doubts: text.doubts,
    },
    rowLimit: mostRows(text, header.firstRowLine, fewestCells),
    rows: () => keelRows(text, header),
    notes: () => [...text.notes, ...notes],
  }
}
