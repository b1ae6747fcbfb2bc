// A row that lists every cell. KEEL parts cells at commas alone, so they may hold spaces, and Weka
// parts them at any gap. The number of columns tells which reading is meant.
import { SPACES } from '../delimited/records'
import { TextRow, type RowView, type TableColumn } from '../table'
import { ANY_GAP, cellOf, splitValues, type Token } from './values'

export class DenseRows {
  private readonly separator: string
  private readonly hasLiterals: boolean

  /** `literal` says of each column whether its quoted values are taken as they stand. */
  constructor(
    private readonly columns: TableColumn[],
    private readonly literal: boolean[],
    firstRecord: string,
  ) {
    const fits = (separator: string): boolean =>
      splitValues(firstRecord, separator)?.length === columns.length
    this.separator = [',', '\t', SPACES].find(fits) ?? ','
    this.hasLiterals = literal.includes(true)
  }

  read(line: number, record: string, refuse: (message: string) => Error): RowView {
    const { separator } = this
    const isMixed = separator !== ',' && record.includes(',')
    if (!this.hasLiterals && !isMixed && !/["'%\\]/.test(record) && !record.endsWith(',')) {
      const cells = record.split(separator === SPACES ? /[ \t]+/ : separator)
      if (cells.length === this.columns.length) return new TextRow(line, cells)
    }
    const tokens = this.split(record, isMixed)
    if (!tokens) {
      const wayOut = 'Close it, and write \\ before any quote inside the value.'
      throw refuse(`a quote is not closed at its value's end. ${wayOut}`)
    }
    const cells = tokens.map((token, at) => cellOf(token, this.literal[at]))
    // A literal value keeps its spaces.
    return { line, width: cells.length, text: (index) => cells[index], number: () => NaN }
  }

  private split(record: string, isMixed: boolean): Token[] | undefined {
    const width = this.columns.length
    const own = splitValues(record, this.separator)
    // An empty last cell may be only a trailing comma.
    const isWhole = own?.length === width && own[width - 1].value !== ''
    if (isWhole && !isMixed) return this.withoutComment(own)
    const asWeka = splitValues(record, ANY_GAP)
    const isMeant = asWeka?.length === width && !(own?.length === width && this.isSound(own))
    return isMeant ? asWeka : own
  }

  /** Whether every bare cell with a gap in it may be one value. */
  private isSound(tokens: Token[]): boolean {
    return tokens.every(({ value, isQuoted }, at) => {
      const { declared } = this.columns[at]
      if (isQuoted || !/[\s,]/.test(value)) return true
      return typeof declared === 'object' && declared.includes(value)
    })
  }

  /** A comment may touch the last value, unless that is a declared one or a percentage. */
  private withoutComment(tokens: Token[]): Token[] {
    const last = tokens[tokens.length - 1]
    const { declared } = this.columns[tokens.length - 1]
    const isValue = (text: string): boolean =>
      typeof declared === 'object' ? declared.includes(text) : /\d%$/.test(text)
    const start = last.value.indexOf('%')
    if (last.isQuoted || start < 0 || isValue(last.value)) return tokens
    return tokens.with(-1, { ...last, value: last.value.slice(0, start) })
  }
}
