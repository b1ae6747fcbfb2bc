import type { Doubt, Finding } from '#core/base/findings/finding'
import { quoted } from '#core/base/text'
import type { NumericColumn } from '#core/data/columns'
import { ListedNumbers } from '#core/data/table-memory'
import { LineTally } from '../line-numbers'
import { fileError, lineError, readyNumber, type RowView } from '../table'
import { mayBeCode } from './codes'
import { cutTo, type BuildContext, type BuiltColumn } from './context'
import { isPlaceholder } from './missing'
import { areFew, areStrays, isWord, WORDS_SHOWN, wordsNote } from './mixed-cells'
import {
  isInfinite,
  looksNumeric,
  markShownBy,
  parsePlain,
  parseShortDecimal,
  parseWritten,
  type DecimalMark,
} from './numbers'
import { markDoubt } from './findings'
import { isAmount } from './units'

interface NumberRules {
  /** Without it, the first cell that shows a mark decides. */
  mark?: DecimalMark
  /** Whether any number of words are read as missing. */
  forced: boolean
  isDeclared: boolean
  /** Whether words without any number are refused. A few new rows may well have none. */
  needsNumber: boolean
  /** Whether most of the first cells are 0. */
  mayBeSparse: boolean
}

interface Cell {
  text: string
  line: number
}

/** After so many cells such as 1.234, the search for one that shows the point is not worth its time. */
const MOST_EXAMINED = 200

/** Gathers a column that may be numeric, until it has too many words for that. */
export class NumberBuilder {
  mark: DecimalMark | undefined
  /** The first cell, such as 1.234, that came before the mark was known. It was read with a point. */
  ambiguous: Cell | undefined
  /** Whether a cell had a unit or a limit. */
  hasAmounts = false
  private hasCodes = false
  private readonly firstWords: string[] = []
  private cells: Float64Array | ListedNumbers
  private gaveUp = false
  private numberCount = 0
  private ambiguousCount = 0
  /** Of the words, without those such as NULL. */
  private strayCount = 0
  private readonly wordLines = new LineTally()
  private unreadable: Cell | undefined
  private rewritten: string | undefined

  constructor(
    private readonly name: string,
    private readonly context: BuildContext,
    private readonly rules: NumberRules,
  ) {
    this.mark = rules.mark
    const { memory } = context
    this.cells =
      rules.mayBeSparse && memory.prefersLists ? new ListedNumbers(memory) : memory.zeros()
  }

  /** Takes cell `index` of `source` as the value of `row`. */
  add(source: RowView, index: number, row: number): void {
    if (this.gaveUp) return
    const mark = this.mark ?? (this.ambiguousCount < MOST_EXAMINED ? undefined : '.')
    const value = readyNumber(source, index, mark)
    if (Number.isNaN(value)) this.addText(source.text(index), row)
    else this.addNumber(value, row)
  }

  /** Whether 0 is a value, and was not named as missing. */
  get keepsZero(): boolean {
    return !this.context.missing.hasNumber(0)
  }

  /** For cells that were never added, and so hold 0. */
  countZeros(count: number): void {
    this.numberCount += count
  }

  isNumeric(rows: number): boolean {
    const isAllWords = this.numberCount === 0 && this.wordLines.count > 0 && !this.rules.isDeclared
    return this.rules.forced || (!isAllWords && areStrays(this.strayCount, this.numberCount, rows))
  }

  /** Whether the numbers are whole, and some say more as text. */
  mayBeCodes(): boolean {
    return this.hasCodes && this.cells.every((value) => Number.isNaN(value) || value % 1 === 0)
  }

  /** Whether every cell is missing or a number that has one reading under `mark`. */
  hasOnlyNumbers(mark: DecimalMark | undefined): boolean {
    const isUnclear = mark === undefined && this.ambiguous?.text.includes(',')
    return this.strayCount === 0 && !this.unreadable && !isUnclear
  }

  /** `mark` is the one that the cells were read with, if anything showed it to be right. */
  finish(rows: number, mark: DecimalMark | undefined): BuiltColumn {
    const { name, rewritten, cells } = this
    if (this.unreadable) throw this.refusal(this.unreadable)
    if (this.rules.needsNumber && this.numberCount === 0 && this.strayCount > 0)
      throw this.noNumber()
    const notes: Finding[] = []
    const { wordLines, firstWords } = this
    if (wordLines.count > 0) {
      notes.push(wordsNote('words-read-as-missing', name, { words: firstWords, wordLines }))
    }
    if (this.numberCount === 0) notes.push({ code: 'column-empty', column: name })
    if (rewritten !== undefined) {
      const value = parseWritten(rewritten, mark ?? '.')
      notes.push({ code: 'numbers-rewritten', column: name, cell: rewritten, value })
    }
    const doubts = mark === undefined && this.ambiguous ? [this.doubtOrRefuse(this.ambiguous)] : []
    const column: NumericColumn =
      cells instanceof ListedNumbers
        ? cells.column({ name }, rows)
        : { kind: 'numeric', name, values: cutTo(cells, rows) }
    return { column, notes, doubts }
  }

  private addNumber(value: number, row: number): void {
    const isMissing = this.context.missing.hasNumber(value)
    if (!isMissing) this.numberCount++
    this.store(isMissing ? NaN : value, row)
  }

  private store(value: number, row: number): void {
    if (this.cells instanceof ListedNumbers) {
      if (this.cells.add(row, value)) return
      this.cells = this.cells.writtenOut()
    }
    this.cells[row] = value
  }

  private addText(text: string, row: number): void {
    const line = this.context.lines[row]
    const mayShowMark =
      this.mark === undefined && text.length > 1 && (text.includes('.') || text.includes(','))
    const plain = this.parsePlain(text)
    // Most cells are plain numbers, which are spared every other test.
    if (Number.isNaN(plain) || (mayShowMark && this.ambiguousCount < MOST_EXAMINED)) {
      if (this.context.missing.hasWord(text)) return this.store(NaN, row)
      if (mayShowMark) this.learnMark({ text, line })
    }
    const value = Number.isNaN(plain) ? this.parse(text) : plain
    if (!Number.isNaN(value)) {
      this.hasCodes ||= text.length > 2 && Number.isInteger(value) && mayBeCode(text)
      return this.addNumber(value, row)
    }
    this.store(NaN, row)
    if (isWord(text)) return this.addWord(text, line)
    // Infinity, or 1,5 among decimal points: neither missing nor a category would be true.
    this.unreadable ??= { text, line }
    this.numberCount++
  }

  private learnMark(cell: Cell): void {
    this.mark = markShownBy(cell.text)
    if (this.mark || !looksNumeric(cell.text)) return
    this.ambiguous ??= cell
    this.ambiguousCount++
  }

  private parsePlain(text: string): number {
    const short = parseShortDecimal(text, this.mark ?? '.')
    if (!Number.isNaN(short)) return short
    if (this.mark !== ',') return parsePlain(text)
    // With decimal commas, 1.234 is over a thousand.
    return text.includes('.') ? NaN : parsePlain(text.replace(',', '.'))
  }

  private parse(text: string): number {
    const plain = this.parsePlain(text)
    if (!Number.isNaN(plain)) return plain
    const value = parseWritten(text, this.mark ?? '.')
    if (!Number.isNaN(value)) this.rewritten ??= text
    return value
  }

  private addWord(text: string, line: number): void {
    this.wordLines.add(line)
    const { firstWords } = this
    if (firstWords.length < WORDS_SHOWN && !firstWords.includes(text)) firstWords.push(text)
    if (isPlaceholder(text)) return
    this.hasAmounts ||= isAmount(text)
    if (areFew(++this.strayCount, this.context.lines.length) || this.rules.forced) return
    this.gaveUp = true
    this.cells = new Float64Array()
  }

  /** A comma is as likely to be one thing as the other, so that is refused. A point is not. */
  private doubtOrRefuse({ text, line }: Cell): Doubt {
    if (!text.includes(',')) return markDoubt(this.name, text)
    throw lineError(
      this.context.fileName,
      line,
      (voice) =>
        `${quoted(text)} in column ${quoted(this.name)} is ambiguous: no cell shows whether its ` +
        `mark is a decimal mark or groups thousands. Set ${voice.option('decimal', 'comma')} ` +
        `for the first, or ${voice.option('decimal', 'point')} for the second.`,
    )
  }

  private noNumber(): Error {
    const cells = this.firstWords.map(quoted).join(', ')
    const cause = this.hasAmounts ? 'its amounts do not share one unit' : 'it holds only text'
    return fileError(
      this.context.fileName,
      (voice) =>
        `no cell in column ${quoted(this.name)} can be read as a number, because ${cause}: ${cells}. ` +
        `Correct the cells, or do not make the column ${voice.option('numeric')}.`,
    )
  }

  private refusal({ text, line }: Cell): Error {
    const cell = `${quoted(text)} in column ${quoted(this.name)}`
    const mark = this.mark === ',' ? 'comma' : 'point'
    return lineError(this.context.fileName, line, (voice) =>
      isInfinite(text)
        ? `${cell} is infinite. Replace it with a number, or name it with ${voice.option('missing')}.`
        : `${cell} does not fit the decimal ${mark} that the column is read with. Correct the cell, ` +
          `choose the mark with ${voice.option('decimal')}, or make the column ${voice.option('nominal')}.`,
    )
  }
}
