// The lines that a database's console or Markdown draws around a table. They hold no cells.
import { looksNumeric } from '../columns/numbers'
import { linesOf, type Text } from '../text/lines'

const MOST_HEAD_LINES = 10
const BETWEEN_CELLS = /[,;|\s]+/
const DASHES = /^[-=+|:,;\s]+$/
const BORDER = /^\+[-=][-=+]*\+\s*$/
const ROW_COUNT = /^(\(\d+ rows?( affected)?\)|\d+ rows? (in set( \(.*\))?|selected\.))\s*$/

export type BorderTest = (record: string, line: number) => boolean

/** A short dash may be a missing cell, unless it is just as long as the name above it. */
function isBorder(record: string, above: string): boolean {
  if (!DASHES.test(record)) return false
  return /---|===|\|\s?:-|-:\s?\||-\+-/.test(record) || record === above.replace(/[^,;|\s]/g, '-')
}

/** Among the rows of data, dashes are missing cells. */
function bordersAboveData(text: Text, firstLine: number): Set<number> {
  const rules = new Set<number>()
  let above = ''
  for (const { line, content: record } of linesOf(text, firstLine)) {
    if (line === firstLine + MOST_HEAD_LINES) break
    if (record.trim() === '') continue
    if (isBorder(record, above)) rules.add(line)
    else if (above !== '' && record.split(BETWEEN_CELLS, 100).some(looksNumeric)) break
    else above = record
  }
  return rules
}

export function borderTest(text: Text, firstLine: number): BorderTest {
  const rules = bordersAboveData(text, firstLine)
  // A plain file's lines are spared the patterns.
  if (rules.size === 0) return (record) => record[0] === '(' && ROW_COUNT.test(record)
  return (record, line) => rules.has(line) || BORDER.test(record) || ROW_COUNT.test(record)
}
