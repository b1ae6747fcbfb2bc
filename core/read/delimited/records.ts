import { MOST_ROW_LENGTH } from '../limits'
import { isBlank, lineError, type RowView } from '../table'
import { LineReader } from '../text/lines'
import { RowBuffer } from '../text/row-buffer'
import type { Text } from '../text/text'
import type { RuleTest } from './rules'

export interface DelimitedText {
  text: Text
  separator: string
  /** Which lines to pass over. */
  isRule?: RuleTest
}

function hasOddQuotes(line: string): boolean {
  let count = 0
  for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) count++
  return count % 2 === 1
}

/** Adds lines to a record that ends inside a quoted cell, until that cell is closed. */
function continueRecord(start: string, lines: LineReader): string | undefined {
  const parts = [start]
  let length = start.length
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    length += line.length + 1
    if (length > MOST_ROW_LENGTH) break
    parts.push(line)
    if (hasOddQuotes(line)) return parts.join('\n')
  }
  return undefined
}

/** Every record from `firstLine` on that is not blank, whatever its width. `,,` may be asked for too. */
export function* records(
  { text, separator, isRule }: DelimitedText,
  firstLine: number,
  keepsEmptyCells = false,
): Generator<RowView> {
  const lines = new LineReader(text).skipTo(firstLine)
  const row = new RowBuffer(separator, { hasApostrophes: true })
  for (let record = lines.next(); record !== undefined; record = lines.next()) {
    if (record === '' || isRule?.(record, lines.line)) continue
    row.line = lines.line
    if (!row.scan(record)) {
      const whole = row.endsInQuote ? continueRecord(record, lines) : undefined
      if (whole === undefined || !row.scan(whole)) {
        const wayOut = 'Close it, and double any quote that belongs inside the cell.'
        throw lineError(
          text.fileName,
          row.line,
          `a quote is not closed at its cell's end. ${wayOut}`,
        )
      }
    }
    if (!isBlank(row) || (keepsEmptyCells && /[^ ]/.test(record))) yield row
  }
}

/** Whether a row with this first cell may be meant as a comment. */
export function opensRemark(firstCell: string): boolean {
  return /^(#|%|\||\/\/|```)/.test(firstCell)
}
