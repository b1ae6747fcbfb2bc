import { NO_VALUE, type TableColumn } from '../table'
import { SPACES } from '../delimited/records'

const ESCAPES = new Map([
  ['n', '\n'],
  ['r', '\r'],
  ['t', '\t'],
])

/** As a separator, Weka's: any run of commas, spaces and tabs. Any bare % then starts a comment. */
export const ANY_GAP = ', '

export interface Token {
  value: string
  /** The position just after it. */
  end: number
  isQuoted?: boolean
}

export function isQuote(character: string): boolean {
  return character === '"' || character === "'"
}

/** The quoted text that opens at `start`, or undefined if it is not closed. */
export function readQuoted(text: string, start: number): Token | undefined {
  const quote = text[start]
  let value = ''
  for (let at = start + 1; at < text.length; at++) {
    const character = text[at]
    if (character === '\\') value += ESCAPES.get(text[++at]) ?? text.charAt(at)
    else if (character !== quote) value += character
    else if (text[at + 1] === quote) value += text[++at]
    else return { value, end: at + 1, isQuoted: true }
  }
  return undefined
}

function isSpace(character: string): boolean {
  return character === ' ' || character === '\t'
}

function skipSpaces(text: string, start: number, separator: string): number {
  let at = start
  if (separator === ANY_GAP) while (isSpace(text[at]) || text[at] === ',') at++
  else while (isSpace(text[at]) && (separator !== '\t' || text[at] === ' ')) at++
  return at
}

/** KEEL's values may hold spaces, and a % starts a comment only after one, so that 50% is a value. */
function readBare(text: string, start: number, separator: string): Token {
  let end = start
  for (; end < text.length && text[end] !== separator; end++) {
    if (separator === ANY_GAP && ', \t%'.includes(text[end])) break
    if (isSpace(text[end]) && (separator === SPACES || text[end + 1] === '%')) break
  }
  return { value: text.slice(start, end).trim(), end }
}

/** The values of a row or of a declared list, or undefined if its quotes do not pair up. */
export function splitValues(text: string, separator: string): Token[] | undefined {
  const tokens: Token[] = []
  for (let at = skipSpaces(text, 0, separator); ;) {
    const token = isQuote(text[at]) ? readQuoted(text, at) : readBare(text, at, separator)
    if (!token) return undefined
    tokens.push(token)
    at = skipSpaces(text, token.end, separator)
    if (at === text.length || text[at] === '%') return tokens
    if (separator === SPACES || separator === ANY_GAP) continue
    if (text[at] !== separator) return undefined
    at = skipSpaces(text, at + 1, separator)
  }
}

/** A header's line, up to a % that stands outside quotes and does not end a value. */
export function withoutComment(line: string): string {
  if (!line.includes('%')) return line
  for (let at = 1; at < line.length; at++) {
    if (!/[\s,{]/.test(line[at - 1])) continue
    if (line[at] === '%') return line.slice(0, at).trimEnd()
    if (isQuote(line[at])) at = (readQuoted(line, at)?.end ?? at + 1) - 1
  }
  return line
}

/** A quoted value as it stands. A bare gap is kept apart from a quoted '?' or ''. */
export function literalOf({ value, isQuoted }: Token): string {
  return !isQuoted && (value === '?' || value === '') ? NO_VALUE : value
}

/** Whether the column declares a value that only its quotes tell from another, or from a gap. */
export function needsQuotes({ declared }: TableColumn): boolean {
  const isDelicate = (value: string): boolean =>
    value === '?' || value === '' || value !== value.trim()
  return typeof declared === 'object' && declared.some(isDelicate)
}

export function cellOf(token: Token, isLiteral: boolean): string {
  return isLiteral ? literalOf(token) : token.value.trim()
}
