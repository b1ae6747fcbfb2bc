// C4.5's .names file: the classes, then "name: type." for each attribute. A bar starts a comment.
import { InputError } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { labelFinder } from '#core/base/same-label'
import type { ReadOptions } from '#core/data/options'
import { unwrapped } from './archives/unwrap'
import { MissingCells } from './columns/missing'
import { looksNumeric } from './columns/numbers'
import { delimitedTable } from './delimited/delimited-table'
import type { FileEntry } from './folders/entry'
import { stemOf, withoutGzip } from './folders/file-names'
import { sampleRows, type RowView, type SourceFile, type Table, type TableColumn } from './table'
import { decodeText } from './text/decode'
import { linesOf, type Text } from './text/lines'

/** Browsers add .txt to what they save. */
function plainName(name: string): string {
  return withoutGzip(name)
    .toLowerCase()
    .replace(/\.txt$/, '')
}

/** The .names file of the same stem, if there is one. */
export async function namesBeside(file: FileEntry): Promise<SourceFile | undefined> {
  const stem = stemOf(plainName(file.name))
  const siblings = file.siblings()
  const [found] = [`${stem}.c45-names`, `${stem}.names`].flatMap((wanted) =>
    siblings.filter(({ name }) => plainName(name) === wanted),
  )
  const content = found && (await unwrapped(found))
  return content?.kind === 'file' ? { name: content.name, bytes: await content.read() } : undefined
}

interface NamedAttribute {
  name: string
  /** A list has the values that the attribute may take. */
  type: 'continuous' | 'discrete' | 'date' | 'ignore' | 'label' | string[]
}

interface Names {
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
function parseNames(text: Text): Names | undefined {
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

/** One way to lay the declarations over the file's columns. */
interface Arrangement {
  attributes: NamedAttribute[]
  classIndex: number
}

const SHARE_OF_CELLS = 0.9
/** Published declarations have slips, such as f and t for a column of n and y. */
const SHARE_OF_COLUMNS = 2 / 3

/** C4.5 has the class last, but some of UCI's files have it first. */
function arrangements({ classes, attributes }: Names): Arrangement[] {
  const target = attributes.findIndex(({ name }) => classes.length === 1 && name === classes[0])
  if (target >= 0) return [{ attributes, classIndex: target }]
  const labels = { name: 'class', type: classes }
  return [
    { attributes: [...attributes, labels], classIndex: attributes.length },
    { attributes: [labels, ...attributes], classIndex: 0 },
  ]
}

function holds({ type }: NamedAttribute, cells: string[]): boolean {
  if (typeof type === 'string' && type !== 'continuous') return true
  const find = labelFinder(type === 'continuous' ? [] : type)
  const isValid = (cell: string): boolean =>
    type === 'continuous' ? looksNumeric(cell) : find(cell) !== undefined
  // A row may end in a full stop.
  const valid = cells.filter((cell) => isValid(cell) || isValid(cell.replace(/\.$/, '')))
  return valid.length >= cells.length * SHARE_OF_CELLS
}

/** The columns that the best arrangement gives, if it fits the first rows. */
function fitColumns(
  table: Table,
  names: Names,
  options: ReadOptions,
): (Arrangement & { columns: TableColumn[] }) | undefined {
  const missing = new MissingCells(options.missing)
  const sample = sampleRows(table.rows())
  const cells = table.columns.map((_, index) =>
    sample.map((row) => row.cells[index]).filter((cell) => !missing.hasWord(cell)),
  )
  const fitting = arrangements(names).flatMap(({ attributes, classIndex }) => {
    if (attributes.length !== cells.length) return []
    const held = attributes.map((attribute, index) => holds(attribute, cells[index]))
    const count = held.filter(Boolean).length
    // A first row without a declared label is the file's own header.
    const startsWithData = holds(attributes[classIndex], cells[classIndex].slice(0, 1))
    if (!held[classIndex] || !startsWithData || count < held.length * SHARE_OF_COLUMNS) return []
    const columns = attributes.map(({ name, type }, index): TableColumn => {
      if (type === 'ignore') return { name, excluded: 'ignore' }
      if (type === 'label') return { name, excluded: 'id' }
      if (type === 'date') return { name, declared: 'text', datePattern: '' }
      if (!held[index]) return { name }
      if (typeof type === 'object') return { name, declared: 'text', listed: type }
      return { name, declared: type === 'continuous' ? 'numeric' : 'text' }
    })
    return [{ attributes, classIndex, columns, count }]
  })
  return fitting.sort((a, b) => b.count - a.count)[0]
}

/** The thyroid sets end each row with a comment that numbers it: negative.|3733 */
function* withoutComments(rows: Iterable<RowView>): Generator<RowView> {
  for (const row of rows) {
    const last = row.width - 1
    const bar = row.text(last).indexOf('|')
    if (bar < 0) yield row
    else {
      const text = (at: number): string =>
        at < last ? row.text(at) : row.text(at).slice(0, bar).trim()
      yield { line: row.line, width: row.width, text, number: () => NaN }
    }
  }
}

function readNames(file: SourceFile): Names | undefined {
  try {
    return parseNames(decodeText(file))
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

function withNotes(table: Table, notes: Finding[]): Table {
  return { ...table, notes: () => [...table.notes(), ...notes] }
}

/** Delimited text, with the names and types of `namesFile` if that is in C4.5's form and fits. */
export function namedTable(text: Text, namesFile: SourceFile, options: ReadOptions): Table {
  const names = options.header ? undefined : readNames(namesFile)
  if (!names) return delimitedTable(text, options)
  const headless = delimitedTable(text, { ...options, header: false })
  const table = { ...headless, rows: () => withoutComments(headless.rows()) }
  const fit = fitColumns(table, names, options)
  if (!fit) {
    const plain = delimitedTable(text, options)
    const note: Finding = { code: 'names-file-unfit', file: namesFile.name }
    return withNotes(plain, plain.reading.header ? [] : [note])
  }
  const notes: Finding[] = [{ code: 'names-file-used', file: namesFile.name }]
  return withNotes({ ...table, columns: fit.columns, outputs: [fit.classIndex] }, notes)
}
