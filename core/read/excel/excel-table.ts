import { quoted } from '#core/base/text'
import type { ReadOptions } from '#core/data/options'
import { gridTable } from '../delimited/grid-table'
import { fileError, type Table } from '../table'
import { chooseSheet } from './sheet-choice'
import { sheetGrid } from './sheet-grid'
import type { Workbook } from './workbook'

export function excelTable(fileName: string, workbook: Workbook, options: ReadOptions): Table {
  const { sheet, doubts } = chooseSheet(fileName, workbook.sheets, options)
  const sheets = workbook.sheets.map(({ name }) => name)
  const { grid, padded, emptyMargin, notes } = sheetGrid(sheet, options.skip !== undefined)
  const place = sheets.length > 1 ? `${fileName}, sheet ${quoted(sheet.name)}` : fileName
  if (sheet.uncalculated) {
    const cause = `its formulas, such as that in cell ${sheet.uncalculated}, were never calculated.`
    throw fileError(
      place,
      `${cause} Open the workbook in a spreadsheet and save it, then read it again.`,
    )
  }
  const reading = { format: 'excel' as const, sheet: sheet.name, sheets, doubts }
  const table = gridTable(place, grid, reading, options, padded)
  return { ...table, emptyMargin, notes: () => [...notes, ...table.notes()] }
}
