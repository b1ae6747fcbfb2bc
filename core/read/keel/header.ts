import { LineTally } from '../line-tally'
import { fileError, lineError } from '../table'
import { LineReader } from '../text/lines'
import { splitPlain } from '../text/split'
import type { Text } from '../text/text'
import { parseAttribute, type Attribute } from './attribute'
import { splitValues, withoutComment } from './values'

export interface KeelHeader {
  columns: Attribute[]
  inputs: string[]
  outputs: string[]
  /** The line after `@data`. */
  firstRowLine: number
  skipped: LineTally
  /** Whether it has what only KEEL writes: ranges, inputs or outputs. */
  isKeel: boolean
}

interface Statement {
  line: number
  text: string
}

const KEYWORD = /^@(relation|attribute|inputs?|outputs?|data)(?![a-z])\s*/i
const KEEL_ONLY = /^@(in|out)put|\s(real|integer)\s?\[/i
const MOST_TITLE_LINES = 10

export function isComment(trimmedLine: string): boolean {
  return trimmedLine === '' || trimmedLine[0] === '%'
}

/** Whether the text opens as KEEL or ARFF does, after any comments and a short title. */
export function hasKeelHeader(text: Text): boolean {
  const lines = new LineReader(text)
  for (let others = 0; others <= MOST_TITLE_LINES;) {
    const line = lines.next()?.trim()
    if (line === undefined) return false
    if (/^@(relation$|(relation|attribute)\s)/i.test(line)) return true
    if (!isComment(line) && line[0] !== '#') others++
  }
  return false
}

/** Whether the list that `opening` began goes on after `latest`, its last line so far. */
function listGoesOn(opening: string, latest: string): boolean {
  if (/^@(in|out)put/i.test(opening)) return latest.endsWith(',')
  return /^@attribute[^{]*\{/i.test(opening) && !latest.includes('}')
}

/** The header's lines up to `@data`, with lists that run over several lines joined. */
function readStatements(fileName: string, lines: LineReader): Statement[] {
  const statements: Statement[] = []
  let opening = ''
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    const text = withoutComment(line.trim())
    if (isComment(text)) continue
    if (/^@data\s*(%|$)/i.test(text)) return statements
    if (opening !== '' && text[0] !== '@') {
      statements[statements.length - 1].text += ` ${text}`
    } else {
      statements.push({ line: lines.line, text })
      opening = text
    }
    if (!listGoesOn(opening, text)) opening = ''
  }
  const wayOut = 'Put @data on a line of its own above the rows, or get the whole file again.'
  throw fileError(fileName, `the header has no @data line. ${wayOut}`)
}

function parseNames(text: string): string[] {
  const names = splitValues(text, ',')?.map(({ value }) => value.trim())
  return (names ?? splitPlain(text, ',')).filter((name) => name !== '')
}

export function parseHeader(text: Text): KeelHeader {
  const { fileName } = text
  const lines = new LineReader(text)
  const statements = readStatements(fileName, lines)
  const header: KeelHeader = {
    columns: [],
    inputs: [],
    outputs: [],
    firstRowLine: lines.line + 1,
    skipped: new LineTally(),
    isKeel: statements.some((statement) => KEEL_ONLY.test(statement.text)),
  }
  for (const statement of statements) {
    const [opening = '', keyword = ''] = KEYWORD.exec(statement.text) ?? []
    const rest = statement.text.slice(opening.length)
    const refuse = (message: string): Error => lineError(fileName, statement.line, message)
    if (/attribute/i.test(keyword)) header.columns.push(parseAttribute(rest, refuse))
    else if (/input/i.test(keyword)) header.inputs = header.inputs.concat(parseNames(rest))
    else if (/output/i.test(keyword)) header.outputs = header.outputs.concat(parseNames(rest))
    else if (!/relation/i.test(keyword)) header.skipped.add(statement.line)
  }
  if (header.columns.length === 0) {
    const wayOut = 'Declare each column in an @attribute line above it.'
    throw lineError(fileName, lines.line, `no attribute is declared before @data. ${wayOut}`)
  }
  return header
}
