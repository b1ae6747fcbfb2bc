// The lines that a database's console or Markdown draws around a table. They hold no cells.
import { looksNumeric } from '../columns/numbers'
import { LineReader } from '../text/lines'
import type { Text } from '../text/text'

const MOST_HEAD_LINES = 10
const BETWEEN_CELLS = /[,;|\s]+/
const DASHES = /^[-=+|:,;\s]+$/
const BORDER = /^\+[-=][-=+]*\+\s*$/
const ROW_COUNT = /^(\(\d+ rows?( affected)?\)|\d+ rows? (in set( \(.*\))?|selected\.))\s*$/

export type RuleTest = (record: string, line: number) => boolean

/** A short dash may be a missing cell, unless it is just as long as the name above it. */
function isRule(record: string, above: string): boolean {
  if (!DASHES.test(record)) return false
  return /---|===|\|\s?:-|-:\s?\||-\+-/.test(record) || record === above.replace(/[^,;|\s]/g, '-')
}

/** Among the rows of data, dashes are missing cells. */
function rulesAboveData(text: Text, firstLine: number): Set<number> {
  const lines = new LineReader(text).skipTo(firstLine)
  const rules = new Set<number>()
  let above = ''
  for (let count = 0; count < MOST_HEAD_LINES; count++) {
    const record = lines.next()
    if (record === undefined) break
    if (record.trim() === '') continue
    if (isRule(record, above)) rules.add(lines.line)
    else if (above !== '' && record.split(BETWEEN_CELLS, 100).some(looksNumeric)) break
    else above = record
  }
  return rules
}

export function ruleTest(text: Text, firstLine: number): RuleTest {
  const rules = rulesAboveData(text, firstLine)
  // A plain file's lines are spared the patterns.
  if (rules.size === 0) return (record) => record[0] === '(' && ROW_COUNT.test(record)
  return (record, line) => rules.has(line) || BORDER.test(record) || ROW_COUNT.test(record)
}
