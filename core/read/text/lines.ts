import { grouped } from '#core/base/text'
import { MOST_CELLS, MOST_ROW_LENGTH, MOST_ROWS } from '../limits'
import { lineError } from '../table'
import type { Text } from './text'

/** Walks through a text's physical lines, whichever mix of LF, CRLF and CR ends them. */
export class LineReader {
  /** The number of the line that was read last, from 1. */
  line = 0
  private readonly pieces: Iterator<string>
  private piece = ''
  private position = 0
  private endedInReturn = false

  constructor(private readonly text: Text) {
    this.pieces = text.pieces()[Symbol.iterator]()
  }

  next(): string | undefined {
    const start = this.position
    const end = this.piece.indexOf('\n', start)
    if (end < 0) return this.acrossPieces()
    this.position = end + 1
    this.line++
    return this.piece.slice(start, end)
  }

  /** Moves on, so that `line` is the next to be read. */
  skipTo(line: number): this {
    while (this.line + 1 < line && this.next() !== undefined);
    return this
  }

  private acrossPieces(): string | undefined {
    const parts: string[] = []
    let length = 0
    do {
      const end = this.piece.indexOf('\n', this.position)
      const part = this.piece.slice(this.position, end < 0 ? undefined : end)
      parts.push(part)
      length += part.length
      if (length > MOST_ROW_LENGTH) throw this.tooLong()
      if (end >= 0) {
        this.position = end + 1
        this.line++
        return parts.join('')
      }
    } while (this.takePiece())
    if (length === 0) return undefined
    this.line++
    return parts.join('')
  }

  /** Every line end becomes LF here. Returns false at the text's end. */
  private takePiece(): boolean {
    const { done, value } = this.pieces.next()
    const piece: string = done ? '' : value
    this.position = this.endedInReturn && piece[0] === '\n' ? 1 : 0
    if (piece !== '') this.endedInReturn = piece.endsWith('\r')
    this.piece = piece.includes('\r') ? piece.replace(/\r\n?/g, '\n') : piece
    return !done
  }

  private tooLong(): Error {
    const cause = `the line is over the limit of ${grouped(MOST_ROW_LENGTH)} characters.`
    return lineError(
      this.text.fileName,
      this.line + 1,
      `${cause} Put each row on a line of its own.`,
    )
  }
}

/**
 * The most rows that the text can hold from `firstLine` on, if each takes `width` cells of it.
 * Counting stops once it is clear that they are past the limits.
 */
export function mostRows(text: Text, firstLine: number, width: number, separator = ' '): number {
  const hasCell = new RegExp(`[^ ${separator}]`)
  const lines = new LineReader(text).skipTo(firstLine)
  const enough = Math.min(MOST_ROWS, MOST_CELLS / width) + 2
  let count = 0
  let characters = 0
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    if (!hasCell.test(line)) continue
    characters += line.length + 1
    count++
    if (count > enough && characters > enough * width) break
  }
  return Math.min(count, Math.ceil(characters / width) + 1)
}
