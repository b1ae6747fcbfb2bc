import type { Finding } from '#core/base/findings/finding'
import { LineTally } from '../line-numbers'
import type { Table, TableOptions } from '../table'
import { mostRows, type Text } from '../text/lines'
import { findTable, type RecordSource } from './find-table'
import { records } from './records'
import { borderTest, type BorderTest } from './borders'
import { CHARACTERS, detectSeparator } from './separator'

function borderNotes(lines: Set<number>): Finding[] {
  const tally = new LineTally()
  for (const line of [...lines].sort((a, b) => a - b)) tally.add(line)
  return tally.count > 0 ? [{ code: 'rules-skipped', lines: tally.lines() }] : []
}

/** Text whose cells are parted by commas, semicolons, tabs, bars or spaces. */
export function delimitedTable(text: Text, options: TableOptions): Table {
  const start = (options.skip ?? 0) + 1
  const isBorder = borderTest(text, start)
  const { separator, doubts } = options.separator
    ? { separator: options.separator, doubts: [] }
    : detectSeparator(text, start, isBorder)
  const rules = new Set<number>()
  const notedBorder: BorderTest = (record, line) => {
    const found = isBorder(record, line)
    if (found) rules.add(line)
    return found
  }
  const delimited = { text, separator: CHARACTERS[separator], isBorder: notedBorder }
  const source: RecordSource = {
    fileName: text.fileName,
    prefersPoint: separator === 'comma',
    reading: {
      format: 'delimited',
      encoding: text.encoding,
      separator,
      doubts,
    },
    records: (firstLine) => records(delimited, firstLine),
    ...(options.keepsEmptyCells && {
      withEmptyRows: (firstLine) => records(delimited, firstLine, true),
    }),
    mostRows: (firstLine, width) =>
      mostRows(text, firstLine, width, options.keepsEmptyCells ? undefined : delimited.separator),
  }
  const table = findTable(source, options)
  return { ...table, notes: () => [...text.notes, ...table.notes(), ...borderNotes(rules)] }
}
