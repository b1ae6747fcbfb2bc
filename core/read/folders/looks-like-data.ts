import { looksNumeric } from '../columns/numbers'
import { isWorkbook } from '../excel/signatures'
import { hasKeelHeader } from '../keel/header'
import { looksLikeLibsvm } from '../libsvm'
import { decodeLoosely, looksBinary } from '../text/decode'
import { HEAD_BYTES } from './entry'

const SEPARATORS = [',', ';', '\t', '|', / +/]
const LINES_JUDGED = 40
/** Prose has long stretches between its commas, and cells are short. */
const MOST_WORDS_PER_CELL = 3

function splitsEvenly(lines: string[], separator: string | RegExp): boolean {
  const rows = lines.map((line) => line.split(separator))
  const width = rows.map((cells) => cells.length).sort((a, b) => a - b)[rows.length >> 1]
  const even = rows.filter((cells) => cells.length === width)
  if (width < 2 || even.length < Math.max(2, rows.length * 0.6)) return false
  const cells = even.flat().map((cell) => cell.trim())
  if (cells.filter(looksNumeric).length * 3 >= cells.length) return true
  const words = cells.flatMap((cell) => cell.split(' ')).length
  // Words between spaces are a table only if they recur, as categories do.
  return typeof separator === 'string'
    ? words <= cells.length * MOST_WORDS_PER_CELL
    : even.length === rows.length && new Set(cells).size * 2 <= cells.length
}

/** Whether a file whose name says nothing starts as a table does, and not as prose or code. */
export function looksLikeData(head: Uint8Array): boolean {
  if (isWorkbook(head)) return true
  const text = decodeLoosely(head)
  if (looksBinary(text)) return false
  const whole = { fileName: '', encoding: 'utf-8', notes: [], chunks: () => [text] }
  if (hasKeelHeader(whole) || looksLikeLibsvm(whole)) return true
  const all = text.split(/[\r\n]+/).map((line) => line.trim().replace(/"[^"]*"/g, 'q'))
  // The head of a long file ends inside a line, and a very wide table has few lines in it.
  if (head.length === HEAD_BYTES && all.length <= 3) {
    return (
      text
        .split(/[,;|\s]+/)
        .slice(-100)
        .filter(looksNumeric).length > 50
    )
  }
  if (head.length === HEAD_BYTES) all.pop()
  const lines = all.filter((line) => /^[^#%]/.test(line)).slice(0, LINES_JUDGED)
  return lines.length > 0 && SEPARATORS.some((separator) => splitsEvenly(lines, separator))
}
