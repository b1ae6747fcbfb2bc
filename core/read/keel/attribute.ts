import { quoted } from '#core/base/text'
import type { TableColumn } from '../table'
import { ANY_GAP, isQuote, literalOf, readQuoted, splitValues, type Token } from './values'

export interface Attribute extends TableColumn {
  /** Its list as Weka parts it, where that differs: KEEL's `{very low, high}` has two values. */
  words?: string[]
}

const NUMERIC = /^(real|integer|numeric)\b|^\[/i
const TEXT = /^string\b/i
const DATE = /^date\b\s*/i
/** Where an unquoted name ends. KEEL's own files have names with spaces and brackets. */
const TYPE_START = /\{|\s(?:real|integer|numeric|string|date|relational)\s*(?:$|[[%'"])/i

function readName(text: string): Token | undefined {
  if (isQuote(text[0])) return readQuoted(text, 0)
  const typeStart = text.search(TYPE_START)
  const end = typeStart >= 0 ? typeStart : text.search(/[\s[]|$/)
  return { value: text.slice(0, end).trim(), end }
}

/** The position of the brace that closes a list, passing over those in quoted values. */
function listEnd(list: string): number {
  let atValueStart = true
  for (let at = 1; at < list.length; at++) {
    const character = list[at]
    if (character === '}') return at
    if (atValueStart && isQuote(character)) at = (readQuoted(list, at)?.end ?? at + 1) - 1
    atValueStart = character === ',' || character.trim() === ''
  }
  return -1
}

/** Reads what follows `@attribute`. `refuse` makes the error for the line. */
export function parseAttribute(text: string, refuse: (message: string) => Error): Attribute {
  const token = readName(text)
  if (!token) throw refuse("the quote around the attribute's name is never closed. Close it.")
  const name = token.value.trim()
  const type = text.slice(token.end).trim()
  if (NUMERIC.test(type)) return { name, declared: 'numeric' }
  if (DATE.test(type)) {
    const rest = type.replace(DATE, '')
    const datePattern = isQuote(rest[0]) ? readQuoted(rest, 0)?.value : /^[^\s%]*/.exec(rest)?.[0]
    return { name, declared: 'text', datePattern: datePattern ?? '' }
  }
  if (TEXT.test(type)) return { name, declared: 'text' }
  if (!type.startsWith('{')) {
    const found = type === '' ? 'no type' : `the type ${quoted(type)}, which Ballast cannot read`
    const wayOut = 'Declare it as real, integer, numeric, string, date or a list such as {a, b}.'
    throw refuse(`the attribute ${quoted(name)} has ${found}. ${wayOut}`)
  }
  const end = listEnd(type)
  const [phrases, words] = [',', ANY_GAP].map((separator) =>
    end < 0 ? undefined : splitValues(type.slice(1, end), separator)?.map(literalOf),
  )
  const values = phrases ?? words
  if (!values) {
    throw refuse(`the values of ${quoted(name)} lack a closing brace or quote. Add it.`)
  }
  const isPlain = !words || values.every((value, at) => value === words[at] || !/\s/.test(value))
  return { name, declared: values, ...(!isPlain && { words }) }
}
