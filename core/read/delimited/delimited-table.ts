import type { Finding } from '#core/base/findings/finding'
import { LineTally } from '../line-tally'
import type { Table, TableOptions } from '../table'
import { mostRows, type Text } from '../text/lines'
import { findTable, type Page } from './find-table'
import { records } from './records'
import { ruleTest, type RuleTest } from './rules'
import { CHARACTERS, detectSeparator } from './separator'

function ruleNotes(lines: Set<number>): Finding[] {
  const tally = new LineTally()
  for (const line of [...lines].sort((a, b) => a - b)) tally.add(line)
  return tally.count > 0 ? [{ code: 'rules-skipped', lines: tally.lines() }] : []
}

/** Text whose cells are parted by commas, semicolons, tabs, bars or spaces. */
export function delimitedTable(text: Text, options: TableOptions): Table {
  const start = (options.skip ?? 0) + 1
  const isRule = ruleTest(text, start)
  const { separator, doubts } = options.separator
    ? { separator: options.separator, doubts: [] }
    : detectSeparator(text, start, isRule)
  const rules = new Set<number>()
  const notedRule: RuleTest = (record, line) => {
    const found = isRule(record, line)
    if (found) rules.add(line)
    return found
  }
  const source = { text, separator: CHARACTERS[separator], isRule: notedRule }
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
  return { ...table, notes: () => [...text.notes, ...table.notes(), ...ruleNotes(rules)] }
}
