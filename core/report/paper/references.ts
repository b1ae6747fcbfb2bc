import { describeWork, type Work } from '#core/methods/bibliography/work'
import { WORKS, type ReferenceKey } from '#core/methods/bibliography/works'
import type { Paragraph } from './setup-prose'

export type { ReferenceKey }

const VENUE_FIELDS: Record<Work['kind'], string> = {
  article: 'journal',
  inproceedings: 'booktitle',
  book: 'publisher',
  techreport: 'institution',
  phdthesis: 'school',
}

/** TeX's commands, by combining mark. */
const ACCENTS: Record<string, string> = { '\u0301': "\\'", '\u030c': '\\v' }

function ascii(text: string): string {
  return text
    .normalize('NFD')
    .replace(/(\w)(\p{M})/gu, (_, letter, mark) => `{${ACCENTS[mark]}{${letter}}}`)
    .replaceAll('{i}}', '{\\i}}')
    .replaceAll('–', '--')
    .replaceAll('&', '\\&')
}

/** Styles lower a title's letters, all but the first, unless they are in braces. */
function protectCapitals(title: string): string {
  return title.replace(/\w+/g, (word, at) =>
    /[A-Z]/.test(at === 0 ? word.slice(1) : word) ? `{${word}}` : word,
  )
}

function entryOf(key: ReferenceKey): string {
  const { kind, authors, title, venue, year, ...place } = WORKS[key]
  const fields = Object.entries({
    author: authors.join(' and '),
    title: protectCapitals(title),
    [VENUE_FIELDS[kind]]: venue,
    ...place,
    year: String(year),
  })
  const lines = fields.map(([name, value]) => `  ${name} = {${ascii(value)}}`)
  return `@${kind}{${key},\n${lines.join(',\n')}\n}\n`
}

/** A whole .bib file, in ASCII. */
export function bibtex(keys: readonly ReferenceKey[]): string {
  return [...new Set(keys)].map(entryOf).join('\n')
}

/** One line of a list of references. */
export function plainReference(key: ReferenceKey): string {
  return describeWork(WORKS[key])
}

/** Each once, in the order of first citation. */
export function citedKeys(paragraphs: readonly Paragraph[]): ReferenceKey[] {
  return [...new Set(paragraphs.flat().flatMap((run) => (typeof run === 'string' ? [] : run.cite)))]
}
