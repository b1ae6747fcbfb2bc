import { MOST_EXACT_DIGITS, type DecimalMark } from '../columns/numbers'
import type { RowView } from '../table'

const [MINUS, POINT, COMMA, ZERO] = Array.from('-.,0', (letter) => letter.charCodeAt(0))
const NO_MARK = 0
const NOT_ASCII = 255
/** 1, −1, 10, −10, 100 and so on. */
const SIGNED_POWERS = Float64Array.from({ length: 2 * MOST_EXACT_DIGITS }, (_, at) =>
  Number(`${at % 2 ? '-' : ''}1e${at >> 1}`),
)
const encoder = new TextEncoder()

/**
 * A line with no quotes, split and read in one pass. Making a string of each cell would take most
 * of the time that a file of numbers needs. One is used for row after row.
 */
export class UnquotedRow implements RowView {
  line = 0
  width = 0
  private content = ''
  /** A byte for each character of `content`, and then a separator. Bytes are read faster. */
  private codes = new Uint8Array()
  private count = 0
  private ends = new Int32Array()
  /** One longer than `marks`. It ends in a NaN, since V8 boxes a number that may be the constant. */
  private values = new Float64Array()
  private marks = new Uint8Array()

  /** Cells after the first `mostCells` are left out. */
  constructor(
    private readonly separator: number,
    private readonly mostCells: number,
  ) {}

  read(line: number, content: string): this {
    this.line = line
    this.content = content
    this.width = this.count = this.readCells(this.codesOf(content), content.length)
    return this
  }

  text(index: number): string {
    if (index >= this.count) throw new RangeError(`Line ${this.line} has no cell ${index + 1}.`)
    return this.content.slice(index === 0 ? 0 : this.ends[index - 1] + 1, this.ends[index]).trim()
  }

  number(): number {
    return NaN
  }

  plainNumber(index: number, mark: DecimalMark | undefined): number {
    const own = this.marks[index]
    const fits = own === NO_MARK || (own === POINT ? mark === '.' : mark === ',')
    return this.values[fits ? index : this.marks.length]
  }

  private makeRoom(characters: number): void {
    const cells = Math.min(characters, this.mostCells)
    this.codes = new Uint8Array(characters)
    this.ends = new Int32Array(cells)
    this.values = new Float64Array(cells + 1).fill(NaN, cells)
    this.marks = new Uint8Array(cells)
  }

  private codesOf(content: string): Uint8Array {
    const { length } = content
    if (this.codes.length <= length) this.makeRoom(2 * length + 1)
    const { codes } = this
    const { read, written } = encoder.encodeInto(content, codes)
    if (read !== length || written !== length) {
      for (let at = 0; at < length; at++) codes[at] = Math.min(content.charCodeAt(at), NOT_ASCII)
    }
    codes[length] = this.separator
    return codes
  }

  /** Answers how many there are. The arithmetic is that of `parseShortDecimal`. */
  private readCells(codes: Uint8Array, length: number): number {
    const { separator, mostCells, ends, values, marks } = this
    let count = 0
    for (let at = 0; at <= length && count < mostCells; at++, count++) {
      // No branch on the sign, which the processor would mispredict half the time.
      const isNegative = ((codes[at] ^ MINUS) - 1) >>> 31
      const first = (at += isNegative)
      let digits = 0
      let code = codes[at]
      for (; (code - ZERO) >>> 0 < 10; code = codes[++at]) digits = digits * 10 + (code - ZERO)
      const mark = code !== separator && (code === POINT || code === COMMA) ? code : NO_MARK
      let decimals = 0
      if (mark !== NO_MARK) {
        for (code = codes[++at]; (code - ZERO) >>> 0 < 10; code = codes[++at], decimals++) {
          digits = digits * 10 + (code - ZERO)
        }
      }
      const size = at - first
      const isCode = mark === NO_MARK && size > 2 && codes[first] === ZERO
      const isPlain = code === separator && size > (mark === NO_MARK ? 0 : 1) && !isCode
      if (isPlain && size <= MOST_EXACT_DIGITS) {
        values[count] = digits / SIGNED_POWERS[2 * decimals + isNegative]
      } else if (isPlain && mark === POINT && size - decimals <= MOST_EXACT_DIGITS) {
        values[count] = Number(this.content.slice(first - isNegative, at))
      } else values[count] = NaN
      marks[count] = mark
      while (codes[at] !== separator) at++
      ends[count] = at
    }
    return count
  }
}
