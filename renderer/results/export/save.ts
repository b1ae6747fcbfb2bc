import { renderHtml } from '#core/report/tables/formats/html'
import { renderTabSeparated } from '#core/report/tables/formats/tab-separated'
import { renderTable } from '#core/report/tables/render-table'
import type { Table } from '#core/report/tables/table'
import type { Saved } from '#core/api/calls/call'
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
  tables: Table[],
  suggestedName: string,
  extension: Extension,
): Promise<Saved> {
  if (extension === 'docx' || extension === 'xlsx') {
    return call('export.office', { suggestedName, extension, tables })
  }
  return call('export.text', { suggestedName, extension, text: TEXT_WRITERS[extension](tables) })
}

export function copyTables(tables: Table[]): Promise<void> {
  return call('clipboard.write', { html: renderHtml(tables), text: renderTabSeparated(tables) })
}
