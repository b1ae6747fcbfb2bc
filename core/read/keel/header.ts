import type { Finding } from '#core/base/findings/finding'
import { nearest } from '#core/base/text'
import { isClassName } from '#core/data/roles/names'
import { LineTally } from '../line-numbers'
import { fileError, lineError } from '../table'
import { linesOf, type Text } from '../text/lines'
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
  let others = 0
  for (const { content } of linesOf(text)) {
    const line = content.trim()
    if (/^@(relation$|(relation|attribute)\s)/i.test(line)) return true
    if (!isComment(line) && line[0] !== '#' && ++others > MOST_TITLE_LINES) break
  }
  return false
}

/** Whether the list that `opening` began goes on after `latest`, its last line so far. */
function listGoesOn(opening: string, latest: string): boolean {
  if (/^@(in|out)put/i.test(opening)) return latest.endsWith(',')
  return /^@attribute[^{]*\{/i.test(opening) && !latest.includes('}')
}

/** The header's lines up to `@data`, with lists that run over several lines joined. */
function readStatements(source: Text): { statements: Statement[]; dataLine: number } {
  const statements: Statement[] = []
  let opening = ''
  for (const { line, content } of linesOf(source)) {
    const text = withoutComment(content.trim())
    if (isComment(text)) continue
    if (/^@data\s*(%|$)/i.test(text)) return { statements, dataLine: line }
    if (opening !== '' && text[0] !== '@') {
      statements[statements.length - 1].text += ` ${text}`
    } else {
      statements.push({ line, text })
      opening = text
    }
    if (!listGoesOn(opening, text)) opening = ''
  }
  const wayOut = 'Put @data on a line of its own above the rows, or get the whole file again.'
  throw fileError(source.fileName, `the header has no @data line. ${wayOut}`)
}

function parseNames(text: string): string[] {
  const names = splitValues(text, ',')?.map(({ value }) => value) ?? text.split(',')
  return names.map((name) => name.trim()).filter((name) => name !== '')
}

export function parseHeader(text: Text): KeelHeader {
  const { fileName } = text
  const { statements, dataLine } = readStatements(text)
  const header: KeelHeader = {
    columns: [],
    inputs: [],
    outputs: [],
    firstRowLine: dataLine + 1,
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
    throw lineError(fileName, dataLine, `no attribute is declared before @data. ${wayOut}`)
  }
  return header
}

interface Roles {
  /** Absent when the header does not say. Empty when what it says names no attribute. */
  outputs?: number[]
  /** The attributes that the inputs line leaves out, by name. */
  omitted: Set<string>
  notes: Finding[]
}

/** Finds attributes by name. Published headers often get the case wrong. */
function finderFor(names: string[]): (name: string) => number | undefined {
  const exact = new Map(names.map((name, index) => [name, index]))
  const folded = new Map(names.map((name, index) => [name.toLowerCase(), index]))
  return (name) => exact.get(name) ?? folded.get(name.toLowerCase())
}

/** Those of `unlisted` that were left out on purpose, and not by a slip in spelling. */
function onPurpose(unlisted: string[], misspelled: string[]): Set<string> {
  const left = new Set(unlisted)
  for (const name of misspelled) if (left.size > 0) left.delete(nearest(name, [...left]))
  return left
}

/** What the `@inputs` and `@outputs` lines say about the columns. */
export function readRoles(header: KeelHeader): Roles {
  const names = header.columns.map(({ name }) => name)
  const find = finderFor(names)
  const inputs = new Set(header.inputs.map(find))
  const notInputs = inputs.size > 0 ? [...names.keys()].filter((index) => !inputs.has(index)) : []
  const named = new Set(header.outputs.map(find).filter((index) => index !== undefined))
  const outputs = new Set(named.size === 0 && notInputs.length === 1 ? notInputs : named)

  const notes: Finding[] = []
  const undeclared = [...header.inputs, ...header.outputs].filter((n) => find(n) === undefined)
  if (undeclared.length > 0) notes.push({ code: 'attributes-undeclared', names: undeclared })
  const unlisted = notInputs.filter((index) => !outputs.has(index)).map((index) => names[index])
  const omitted = onPurpose(
    unlisted,
    header.inputs.filter((name) => find(name) === undefined),
  )
  // With no outputs line, the class is among them.
  if (outputs.size === 0) omitted.delete(unlisted.findLast(isClassName) ?? names[names.length - 1])
  return {
    outputs: outputs.size + header.outputs.length > 0 ? [...outputs] : undefined,
    omitted,
    notes,
  }
}
