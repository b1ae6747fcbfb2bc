import type { Finding } from '#core/base/findings/finding'
import { grouped } from '#core/base/text'
import { mostCells } from '#core/data/cell-limits'
import { MOST_ROW_LENGTH, MOST_ROWS } from '../limits'
import { lineError } from '../table'

/** A file's text. It is decoded as it is read, so that a large file is never in memory whole. */
export interface Text {
  fileName: string
  encoding: string
  /** How the encoding was chosen. A table passes these on in its notes. */
  notes: Finding[]
  /** Starts again at each call. A chunk may end anywhere, even between CR and LF. */
  chunks(): Iterable<string>
}

export interface Line {
  /** From 1. */
  line: number
  content: string
}

/** The physical lines from `firstLine` on, whichever mix of LF, CRLF and CR ends them. */
export function* linesOf(text: Pick<Text, 'fileName' | 'chunks'>, firstLine = 1): Generator<Line> {
  let line = 0
  let rest = ''
  let endedInReturn = false
  for (const chunk of text.chunks()) {
    const contents = chunk.split(chunk.includes('\r') ? /\r\n?|\n/ : '\n')
    if (endedInReturn && chunk[0] === '\n') contents.shift()
    if (chunk !== '') endedInReturn = chunk.endsWith('\r')
    contents[0] = rest + contents[0]
    if (contents[0].length > MOST_ROW_LENGTH) {
      const cause = `the line is over the limit of ${grouped(MOST_ROW_LENGTH)} characters.`
      throw lineError(text.fileName, line + 1, `${cause} Put each row on a line of its own.`)
    }
    rest = contents.pop() ?? ''
    for (const content of contents) if (++line >= firstLine) yield { line, content }
  }
  if (rest !== '' && ++line >= firstLine) yield { line, content: rest }
}

/**
 * The most rows that the text can hold from `firstLine` on, if each takes `width` cells of it.
 * Counting stops once it is clear that they are past the limits.
 */
export function mostRows(text: Text, firstLine: number, width: number, separator = ' '): number {
  const hasCell = new RegExp(`[^ ${separator}]`)
  const enough = Math.min(MOST_ROWS, mostCells(width) / width) + 2
  let count = 0
  let characters = 0
  for (const { content } of linesOf(text, firstLine)) {
    if (!hasCell.test(content)) continue
    characters += content.length + 1
    count++
    if (count > enough && characters > enough * width) break
  }
  return Math.min(count, Math.ceil(characters / width) + 1)
}
