import type { DecimalMark } from '../columns/numbers'
import { MOST_COLUMNS } from '../limits'
import type { RowView } from '../table'

const TAB = 9
const SPACE = 32
const DOUBLE_QUOTE = 34
const SINGLE_QUOTE = 39
const COMMA = 44
const MINUS = 45
const POINT = 46
const ZERO = 48
const NO_MARK = 0
/** In place of a decimal mark: the cell is text in which each quote is doubled. */
const ESCAPED = 1
/** Up to here digits and powers of ten are exact doubles, so one division rounds correctly. */
const MOST_EXACT_DIGITS = 15
/** Enough to see that a row is past the limit, even if it ends in a separator. */
const MOST_CELLS = MOST_COLUMNS + 2

/**
 * One row at a time, in buffers that are used again. Most cells of a large file are short
 * decimals: `scan` reads those where they lie, since making a string of each costs far more.
 */
export class RowBuffer implements RowView {
  line = 0
  width = 0
  /** Whether the last scan failed because the record ended inside a quoted cell. */
  endsInQuote = false
  private record = ''
  private strings: string[] | undefined
  private readonly starts: number[] = []
  private readonly ends: number[] = []
  private readonly numbers: number[] = [NaN]
  private readonly marks: number[] = []
  private readonly separator: number
  private readonly hasApostrophes: boolean

  /** With `hasApostrophes`, a single quote that encloses no cell is an ordinary character. */
  constructor(separator: string, { hasApostrophes = false } = {}) {
    this.hasApostrophes = hasApostrophes
    this.separator = separator.charCodeAt(0)
  }

  text(index: number): string {
    if (this.strings) return this.strings[index]
    const start = this.starts[index]
    const text = this.record.slice(start, this.ends[index]).trim()
    // '-1' stays the same label when a program puts every cell in double quotes.
    if (this.hasApostrophes && text[0] === "'" && /^'[^']*'$/.test(text))
      return text.slice(1, -1).trim()
    if (this.marks[index] !== ESCAPED) return text
    const quote = this.record[start - 1]
    return text.replaceAll(quote + quote, quote)
  }

  number(index: number, mark: DecimalMark | 'none' = '.'): number {
    if (this.strings) return NaN
    const found = this.marks[index]
    return found === NO_MARK || found === mark.charCodeAt(0) ? this.numbers[index] : NaN
  }

  /** Takes cells that a full parser has split. */
  set(cells: string[]): void {
    this.strings = cells
    this.width = cells.length
  }

  /** Splits a line whose quotes, if any, enclose cells or are doubled. Returns false for any other. */
  scan(record: string): boolean {
    const { separator } = this
    const otherSeparator = separator === SPACE ? TAB : separator
    this.record = record
    this.strings = undefined
    this.width = 0
    for (let at = 0; at <= record.length && this.width < MOST_CELLS; at++) {
      at = this.skipPadding(at)
      if (at === record.length && separator === SPACE && this.width > 0) break
      const first = at < record.length ? record.charCodeAt(at) : 0
      if (first === DOUBLE_QUOTE || first === SINGLE_QUOTE) {
        const end = this.quoted(at, first)
        if (end >= 0) {
          at = end
          continue
        }
        if (first === DOUBLE_QUOTE || !this.hasApostrophes) return false
        this.width--
      }
      at = this.cell(at, separator, otherSeparator)
    }
    return true
  }

  private skipPadding(start: number): number {
    const { record, separator } = this
    let at = start
    for (; at < record.length; at++) {
      const code = record.charCodeAt(at)
      if (code !== SPACE && (code !== TAB || separator === TAB)) break
    }
    return at
  }

  /** Returns where the cell's separator is, or -1 if the quotes do not enclose it. */
  private quoted(start: number, quote: number): number {
    const { record, separator } = this
    let close = this.cell(start + 1, quote, quote)
    while (close + 1 < record.length && record.charCodeAt(close + 1) === quote) {
      close = record.indexOf(record[start], close + 2)
      if (close < 0) close = record.length
      this.ends[this.width - 1] = close
      this.marks[this.width - 1] = ESCAPED
    }
    this.endsInQuote = close === record.length
    if (this.endsInQuote) return -1
    const next = this.skipPadding(close + 1)
    if (next === record.length) return next
    if (separator === SPACE) return next > close + 1 ? next - 1 : -1
    return record.charCodeAt(next) === separator ? next : -1
  }

  /** Takes the cell that runs to either of two characters, and returns where it ends. */
  private cell(start: number, end: number, otherEnd: number): number {
    const { record } = this
    const isNegative = start < record.length && record.charCodeAt(start) === MINUS
    const digitsStart = isNegative ? start + 1 : start
    // Negative zeros make these doubles from the start. As integers they would overflow on the
    // first long number, and the engine would compile this loop again.
    let digits = -0
    let scale = -0
    let mark = NO_MARK
    let at = digitsStart
    for (; at < record.length; at++) {
      const code = record.charCodeAt(at)
      if (code >= ZERO && code <= ZERO + 9) {
        digits = digits * 10 + (code - ZERO)
        scale *= 10
      } else if (code === end || code === otherEnd) break
      else if (mark === NO_MARK && (code === POINT || code === COMMA)) {
        mark = code
        scale = 1
      } else digits = NaN
    }
    const count = at - digitsStart - (mark === NO_MARK ? 0 : 1)
    // 01234 may be a code, which only its text shows.
    const isPadded = mark === NO_MARK && count > 2 && record.charCodeAt(start) === ZERO
    const size = count > 0 && count <= MOST_EXACT_DIGITS && !isPadded ? digits / (scale || 1) : NaN
    const index = this.width++
    this.starts[index] = start
    this.ends[index] = at
    this.marks[index] = mark
    this.numbers[index] = isNegative ? -size : size
    return at
  }
}
