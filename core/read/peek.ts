// As much of a file as can be made out, for the user to look at when it is not read as they expect.
import type { ReadOptions } from '#core/data/options'
import { unwrapped } from './archives/unwrap'
import { columnNamesOf } from './column-choice'
import { chooseSheet, excelTable } from './excel/excel-table'
import { isWorkbook } from './excel/signatures'
import type { FileEntry } from './folders/entry'
import type { Source } from './folders/find-sources'
import { namesBeside } from './names-file'
import { tableOfText } from './read-dataset'
import { openWorkbook } from './read-source'
import type { SourceFile, Table } from './table'
import { decodeLoosely } from './text/decode'

export interface Peek {
  lines: string[]
  columnNames: string[]
  sheets: string[]
}

const LINES = 12
const LINE_LENGTH = 300
const SHOWN_BYTES = 1_000_000

function attempt<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

function namesOf(table: Table | undefined): string[] {
  return table ? columnNamesOf(table) : []
}

/** Bytes that the encoding lacks are shown as such, since they may be the very fault. */
function firstLines(file: SourceFile, encoding: string | undefined): string[] {
  const shown = file.bytes.subarray(0, SHOWN_BYTES)
  const text = attempt(() => decodeLoosely(shown, encoding)) ?? decodeLoosely(shown)
  const lines = text.split(/\r\n?|\n/, LINES + 1)
  if (lines.length > LINES || lines.at(-1) === '') lines.pop()
  return text.includes('\0') ? [] : lines.map((line) => line.slice(0, LINE_LENGTH))
}

async function peekText(entry: FileEntry, file: SourceFile, options: ReadOptions): Promise<Peek> {
  const names = await namesBeside(entry).catch(() => undefined)
  const table = attempt(() => tableOfText(file, options, names))
  const lines = firstLines(file, table?.reading.encoding ?? options.encoding)
  return { lines, columnNames: namesOf(table), sheets: [] }
}

async function peekWorkbook(file: SourceFile, options: ReadOptions): Promise<Peek> {
  const workbook = await openWorkbook(file)
  const rows = attempt(() => chooseSheet(file.name, workbook.sheets, options))?.sheet.rows ?? []
  return {
    lines: rows.slice(0, LINES).map((row) => row.join('\t').slice(0, LINE_LENGTH)),
    columnNames: namesOf(attempt(() => excelTable(file.name, workbook, options))),
    sheets: workbook.sheets.map(({ name }) => name),
  }
}

/** Throws only if the file cannot be opened at all. A set of partitions shows its first file. */
export async function peek(source: Source, options: ReadOptions): Promise<Peek> {
  const entry = source.kind === 'folds' ? await unwrapped(source.partitions[0].file) : source
  if (entry.kind === 'folder') return { lines: [], columnNames: [], sheets: [] }
  const file = { name: entry.path, bytes: await entry.read() }
  return isWorkbook(file.bytes) ? peekWorkbook(file, options) : peekText(entry, file, options)
}
