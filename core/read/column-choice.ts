import type { Answer } from '#core/base/findings/answers'
import type { Finding } from '#core/base/findings/finding'
import { canonical, counted, distinctNames, listed, nearest, quoted } from '#core/base/text'
import type { OptionName } from '#core/base/voice'
import type { ReadOptions } from '#core/data/options'
import type { Reading } from '#core/data/reading'
import { isClassName, mayKeepRowsApart } from '#core/data/roles/names'
import { referenceTo, type ColumnFindings } from './columns/findings'
import { fileError, type Table } from './table'

/** A column with one of these roles is neither an input nor the class. */
const ROLES = ['id', 'group', 'fold', 'time'] as const
export type Role = (typeof ROLES)[number]

const TYPES = ['nominal', 'numeric', 'date'] as const
export type ColumnType = (typeof TYPES)[number]

/** Positions count from 0. */
export interface ColumnChoice extends ColumnFindings {
  names: string[]
  classIndex: number
  classFrom: Reading['classFrom']
  /** Every column that is neither the class nor ignored, be it an input or one with a role. */
  featureIndices: number[]
  /** The ignored columns whose text is still wanted. */
  ignoredIndices: number[]
  /** The types that the user gave. */
  types: Map<number, ColumnType>
  roles: Map<number, Role>
  /** The columns that are identifiers because the file says so. */
  marked: string[]
}

type Finder = (option: OptionName, reference: string | number) => number

/** Of the ignored columns that no option gives a role. */
const MOST_IGNORED_KEPT = 8
const MOST_ROWS_OF_ANY_IGNORED = 100_000

/** A column with exactly that name wins; otherwise digits are a position from 1. */
export function columnFinder(fileName: string, names: string[]): Finder {
  const byName = new Map(names.map((name, index) => [name, index]))
  const positions = `a position from 1 to ${names.length}`
  return (option, reference) => {
    const text = canonical(String(reference))
    const named = typeof reference === 'string' ? byName.get(text) : undefined
    if (named !== undefined) return named
    const isPosition = /^\d+$/.test(text)
    if (isPosition && Number(text) >= 1 && Number(text) <= names.length) return Number(text) - 1
    const fault = isPosition
      ? `column ${text}, but the file has ${counted(names.length, 'column')}. Give a name or ${positions}.`
      : `${quoted(text)}, but no column is called that. The nearest is ${quoted(nearest(text, names))}; ${positions} also works.`
    throw fileError(fileName, (voice) => `${voice.option(option)} names ${fault}`)
  }
}

function conflict(fileName: string, name: string, one: OptionName, other: OptionName): Error {
  return fileError(
    fileName,
    (voice) =>
      `both ${voice.option(one)} and ${voice.option(other)} name ${quoted(name)}. Take it out of one.`,
  )
}

function givenTypes(
  fileName: string,
  names: string[],
  find: Finder,
  options: ReadOptions,
): ColumnChoice['types'] {
  const types: ColumnChoice['types'] = new Map()
  for (const type of TYPES) {
    for (const index of (options[type] ?? []).map((reference) => find(type, reference))) {
      const earlier = types.get(index) ?? type
      if (earlier !== type) throw conflict(fileName, names[index], earlier, type)
      types.set(index, type)
    }
  }
  return types
}

/** Of a column's several roles the last counts, since only a time needs its numbers. */
function givenRoles(names: string[], find: Finder, options: ReadOptions): ColumnChoice['roles'] {
  const roles: ColumnChoice['roles'] = new Map()
  for (const role of ROLES) {
    const given = options[role] ?? []
    const mayBeNone = role === 'group' || role === 'time'
    if (mayBeNone && given === 'none' && !names.includes('none')) continue
    for (const reference of [given].flat()) roles.set(find(role, reference), role)
  }
  return roles
}

function declaredClass({ fileName, outputs }: Table, names: string[]): number | undefined {
  if (!outputs || outputs.length === 1) return outputs?.[0]
  const cause =
    outputs.length === 0
      ? 'the outputs line names no declared attribute'
      : `the header has several outputs (${listed(outputs.map((at) => quoted(names[at])))})`
  throw fileError(fileName, (voice) => `${cause}. Choose the class with ${voice.option('class')}.`)
}

/** One of several outputs may well give another away. A sole one was passed over knowingly. */
function outputFindings(
  { outputs = [] }: Table,
  names: string[],
  unsettled: number[],
): ColumnFindings {
  const read = unsettled.filter((index) => outputs.includes(index))
  if (read.length === 0) return { notes: [], doubts: [] }
  const finding: Finding = { code: 'outputs-as-inputs', columns: read.map((at) => names[at]) }
  if (outputs.length === 1) return { notes: [finding], doubts: [] }
  const named = read.map((index) => referenceTo({ name: names[index], index }))
  const answers: Answer[] = [{ keep: named }, { ignore: named }]
  return { notes: [], doubts: [{ ...finding, answers }] }
}

/** Those whose names say that they may keep rows apart, and in a table of modest size any other. */
function ignoredToKeep({ rowLimit }: Table, names: string[], ignored: Set<number>): number[] {
  const all = [...ignored].sort((a, b) => a - b)
  const likely = all.filter((index) => mayKeepRowsApart(names[index], index + 1))
  const kept = [...new Set([...likely, ...(rowLimit <= MOST_ROWS_OF_ANY_IGNORED ? all : [])])]
  return kept.slice(0, MOST_IGNORED_KEPT).sort((a, b) => a - b)
}

function refuseAllExcluded(fileName: string): never {
  throw fileError(
    fileName,
    (voice) =>
      `the file itself leaves out every column that could be an input. Bring one back with ${voice.option('keep')}.`,
  )
}

export function columnNamesOf({ columns }: Table): string[] {
  return distinctNames(columns.map(({ name }, at) => canonical(name) || `column ${at + 1}`))
}

export function chooseColumns(table: Table, options: ReadOptions): ColumnChoice {
  const { fileName } = table
  const names = columnNamesOf(table)
  if (names.length < 2) {
    throw fileError(
      fileName,
      (voice) =>
        'only one column was found. Separate the inputs and the class with commas, semicolons, ' +
        `tabs or spaces, or set ${voice.option('separator')}.`,
    )
  }
  const find = columnFinder(fileName, names)
  const ignored = new Set(options.ignore?.map((at) => find('ignore', at)))
  const roles = givenRoles(names, find, options)
  const kept = new Set(options.keep?.map((at) => find('keep', at)))
  const setAsideBy = (index: number): OptionName | undefined =>
    ignored.has(index) ? 'ignore' : roles.get(index)
  for (const index of kept) {
    const other = setAsideBy(index)
    if (other) throw conflict(fileName, names[index], 'keep', other)
  }

  const open = [...names.keys()].filter((index) => !setAsideBy(index))
  if (open.length < 2) {
    const used = new Set([...names.keys()].flatMap((index) => setAsideBy(index) ?? []))
    throw fileError(fileName, (voice) => {
      const given = listed([...used].map((option) => voice.option(option)))
      return `${given} ${used.size === 1 ? 'leaves' : 'leave'} no input beside the class. Leave out fewer columns.`
    })
  }
  const chosen =
    options.class === undefined ? declaredClass(table, names) : find('class', options.class)
  // What the user says of a column overrules the file.
  const excluded = new Set(
    open.filter((at) => table.columns[at].excluded && !kept.has(at) && at !== chosen),
  )
  const free = open.filter((index) => !excluded.has(index))
  if (free.length < 2) refuseAllExcluded(fileName)
  const last = free[free.length - 1]
  const classIndex =
    chosen ?? free.findLast((at) => isClassName(names[at]) && !kept.has(at)) ?? last
  const rival = kept.has(classIndex) ? 'keep' : setAsideBy(classIndex)
  if (rival) {
    const cause = `the class column ${quoted(names[classIndex])} ${rival === 'ignore' ? 'is ignored' : 'cannot have a second role'}.`
    throw fileError(
      fileName,
      (voice) =>
        `${cause} Take it out of ${voice.option(rival)}, or choose another with ${voice.option('class')}.`,
    )
  }

  const unsettled = free.filter((index) => index !== classIndex && !kept.has(index))
  const { notes, doubts } = outputFindings(table, names, unsettled)
  const guessed = classIndex === last ? 'position' : 'name'
  const stated = options.class === undefined ? 'file' : 'option'
  if (chosen === undefined && classIndex < names.length - 1) {
    const code = guessed === 'name' ? 'class-by-name' : 'class-not-last'
    notes.unshift({ code, column: names[classIndex] })
  }
  // A column with a role is no input anyway, and its values are needed.
  for (const index of roles.keys()) ignored.delete(index)
  const marked: string[] = []
  for (const index of excluded) {
    if (table.columns[index].excluded === 'ignore') ignored.add(index)
    else {
      roles.set(index, 'id')
      marked.push(names[index])
    }
  }
  if (excluded.size > 0) {
    notes.push({ code: 'marked-as-no-input', columns: [...excluded].map((at) => names[at]) })
  }
  return {
    names,
    classIndex,
    classFrom: chosen === undefined ? guessed : stated,
    featureIndices: [...names.keys()].filter((at) => at !== classIndex && !ignored.has(at)),
    ignoredIndices: ignoredToKeep(table, names, ignored),
    types: givenTypes(fileName, names, find, options),
    roles,
    marked,
    notes,
    doubts,
  }
}
