import { chosenTables } from '#core/report/tables/chosen-tables'
import type { ExperimentResults } from '#core/experiment/results/types'
import { renderHtml } from '#core/report/tables/formats/html'
import { renderTabSeparated } from '#core/report/tables/formats/tab-separated'
import { renderTable } from '#core/report/tables/render-table'
import type { Table } from '#core/report/tables/table'
import type { TableChoice } from '#core/report/tables/table-options'
import type { Saved } from '#core/api/calls/call'
import { lensSuffix } from '#core/report/wording/lens'
import { call } from '../../bridge'

export const FORMATS = [
  { label: 'LaTeX', extension: 'tex' },
  { label: 'Word', extension: 'docx' },
  { label: 'Excel', extension: 'xlsx' },
  { label: 'CSV', extension: 'csv' },
  { label: 'Markdown', extension: 'md' },
  { label: 'HTML', extension: 'html' },
] as const

export type Extension = (typeof FORMATS)[number]['extension']

const TEXT_WRITERS = {
  tex: (tables: Table[]) => renderTable(tables, 'latex'),
  md: (tables: Table[]) => renderTable(tables, 'markdown'),
  // Without a byte-order mark, Excel garbles the γ in a method's name.
  csv: (tables: Table[]) => `\ufeff${renderTable(tables, 'csv')}`,
  html: renderHtml,
}

export function saveTables(
  results: ExperimentResults,
  choice: TableChoice,
  extension: Extension,
): Promise<Saved> {
  const { id, name } = results.entry
  const { layout } = choice.options
  const ofLayout = layout === 'methods' ? 'table' : layout
  const suggestedName = `${name}-${choice.instead ?? ofLayout}${lensSuffix(results.lens)}`
  if (extension === 'docx' || extension === 'xlsx') {
    return call('export.office', { suggestedName, extension, id, lens: results.lens, choice })
  }
  const text = TEXT_WRITERS[extension](chosenTables(results, choice))
  return call('export.text', { suggestedName, extension, text })
}

/** For a table that the main process cannot derive again. */
export function saveTable(
  table: Table,
  suggestedName: string,
  extension: Extension,
): Promise<Saved> {
  if (extension === 'docx' || extension === 'xlsx') {
    return call('export.officeTable', { suggestedName, extension, table })
  }
  return call('export.text', { suggestedName, extension, text: TEXT_WRITERS[extension]([table]) })
}

export function copyTables(tables: Table[]): Promise<void> {
  return call('clipboard.write', { html: renderHtml(tables), text: renderTabSeparated(tables) })
}
