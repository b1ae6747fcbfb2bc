// Opens a table of results as text. `score-table.ts` makes numbers of it.
import { delimitedTable } from '#core/read/delimited/delimited-table'
import { excelTable } from '#core/read/excel/excel-table'
import { isWorkbook } from '#core/read/excel/signatures'
import { openWorkbook } from '#core/read/read-source'
import { copyRow, fileError, type SourceFile, type Table } from '#core/read/table'
import { decodeText } from '#core/read/text/decode'
import { LAYOUT, type ScoreFile, type ScoreSheet } from './score-table'

/** A table of results is small, and a data file opened by mistake must not hold up the window. */
const MOST_MEGABYTES = 4

function sheetOf(table: Table): ScoreSheet {
  const header = table.columns.map(({ name }) => name)
  const rows = Array.from(table.rows(), copyRow)
  return { name: table.reading.sheet ?? '', header, rows, notes: table.notes() }
}

/** Delimited text, or a workbook's sheet: the one named, or else each that may be meant. */
export async function openScores(file: SourceFile, sheet?: string): Promise<ScoreFile> {
  const { name, bytes } = file
  if (bytes.length > MOST_MEGABYTES * 1e6) {
    throw fileError(name, `a table of results may have up to ${MOST_MEGABYTES} MB. ${LAYOUT}`)
  }
  if (!isWorkbook(bytes)) {
    if (sheet !== undefined) throw fileError(name, '--sheet applies only to an Excel workbook.')
    return { name, sheets: [sheetOf(delimitedTable(decodeText(file), { header: true }))] }
  }
  const book = await openWorkbook(file)
  const open = (own?: string): Table => excelTable(name, book, { header: true, sheet: own })
  const first = open(sheet)
  const rivals = first.reading.doubts.flatMap((doubt) =>
    doubt.code === 'sheet-unclear' ? doubt.rivals : [],
  )
  return { name, sheets: [first, ...rivals.map(open)].map(sheetOf) }
}
