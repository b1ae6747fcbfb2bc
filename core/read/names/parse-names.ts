// C4.5's .names file: the classes, then "name: type." for each attribute. A bar starts a comment.
import { linesOf, type Text } from '../text/lines'

export interface NamedAttribute {
  name: string
  /** A list has the values that the attribute may take. */
  type: 'continuous' | 'discrete' | 'date' | 'ignore' | 'label' | string[]
}

export interface Names {
  /** The labels, or in C5.0's form the name of the attribute that holds them. */
  classes: string[]
  attributes: NamedAttribute[]
}

const COMMENT = /(?<!\\)\|.*/
const COLON = /(?<!\\):/
const COMMA = /(?<!\\),/

function unescaped(text: string): string {
  return text.replace(/\\(.)/g, '$1').trim()
}

/** Published files often omit the full stop, so a line's end ends an entry unless a list goes on. */
function entriesOf(text: Text): string[] {
  const entries: string[] = []
  let goesOn = false
  for (const line of linesOf(text)) {
    const content = line.content.replace(COMMENT, '').trim()
    if (content === '') continue
    if (goesOn || (content[0] === ',' && entries.length > 0))
      entries[entries.length - 1] += ` ${content}`
    else entries.push(content)
    goesOn = /[,:]$/.test(content)
  }
  return entries.map((entry) => entry.replace(/\.$/, ''))
}

function valuesOf(list: string): string[] {
  return list.split(COMMA).map(unescaped)
}

function typeOf(text: string): NamedAttribute['type'] {
  if (/^continuous(\s*,\s*\?)?$/i.test(text)) return 'continuous'
  if (/^discrete(\s+\d+)?$/i.test(text)) return 'discrete'
  if (/^(date|time|timestamp)$/i.test(text)) return 'date'
  if (/^ignore$/i.test(text)) return 'ignore'
  if (/^label$/i.test(text)) return 'label'
  return valuesOf(text.replace(/^\[ordered\]/i, ''))
}

/** Undefined for prose, which most of UCI's .names files are. */
export function parseNames(text: Text): Names | undefined {
  const [classes, ...entries] = entriesOf(text)
  if (entries.length === 0 || COLON.test(classes)) return undefined
  const attributes: NamedAttribute[] = []
  for (const entry of entries) {
    const colon = entry.search(COLON)
    if (colon <= 0) return undefined
    const type = typeOf(entry.slice(colon + 1).trim())
    attributes.push({ name: unescaped(entry.slice(0, colon)), type })
  }
  return { classes: valuesOf(classes), attributes }
}
