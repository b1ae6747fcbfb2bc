import type { Table, TableOptions } from '../table'
import { mostRows } from '../text/lines'
import type { Text } from '../text/text'
import { findTable, type Page } from './find-table'
import { records } from './records'
import { CHARACTERS, detectSeparator } from './separator'

/** Text whose cells are parted by commas, semicolons, tabs, bars or spaces. */
export function delimitedTable(text: Text, options: TableOptions): Table {
  const { separator, doubts } = options.separator
    ? { separator: options.separator, doubts: [] }
    : detectSeparator(text, (options.skip ?? 0) + 1)
  const source = { text, separator: CHARACTERS[separator] }
  const page: Page = {
    fileName: text.fileName,
    prefersPoint: separator === 'comma',
    reading: {
      format: 'delimited',
      encoding: text.encoding,
      separator,
      doubts,
    },
    records: (firstLine) => records(source, firstLine),
    ...(options.keepsEmptyCells && {
      withEmptyRows: (firstLine) => records(source, firstLine, true),
    }),
    mostRows: (firstLine, width) =>
      mostRows(text, firstLine, width, options.keepsEmptyCells ? undefined : source.separator),
  }
  const table = findTable(page, options)
  return { ...table, notes: () => [...text.notes, ...table.notes()] }
}
