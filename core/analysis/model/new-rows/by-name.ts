import type { Finding } from '#core/base/findings/finding'
import { canonical, listed, nearest, quoted } from '#core/base/text'
import { columnNamesOf } from '#core/read/column-choice'
import { fileError, type Table } from '#core/read/table'
import type { ModelInputs } from '../card'

/** Where a table has the model's columns. */
export interface Match {
  table: Table
  /** For each of the model's columns, from 0. Null where a sparse file leaves it out as all zeros. */
  positions: (number | null)[]
  /** Where the table has any of the training file's columns, be they inputs or not. */
  places: Map<string, number>
  isByPosition: boolean
  notes: Finding[]
}

function hasNames({ columns }: Table): boolean {
  return columns.some(({ name }) => name !== '')
}

/** The only one of `names` that is spelled so, whatever the case. */
function caseBlindFinder(names: string[]): (name: string) => string | undefined {
  const groups = Map.groupBy(names, (name) => name.toLowerCase())
  return (name) => {
    const [only, ...others] = groups.get(name.toLowerCase()) ?? []
    return others.length === 0 ? only : undefined
  }
}

/** The table's names, in the training file's case where no two names differ in that alone. */
function namesAsTrained(table: Table, { trainingFile }: ModelInputs): string[] {
  const names = columnNamesOf(table)
  const [own, trained] = [names, trainingFile.columnNames].map(caseBlindFinder)
  return names.map((name) => (own(name) && trained(name)) ?? name)
}

function absentFrom(table: Table, inputs: ModelInputs): string[] {
  const { columns } = inputs
  const names = new Set(hasNames(table) ? namesAsTrained(table, inputs) : [])
  const isZeros = (name: string): boolean =>
    table.reading.format === 'libsvm' && /^feature \d+$/.test(name)
  return columns.map(({ name }) => name).filter((name) => !names.has(name) && !isZeros(name))
}

/** Columns of one name are told apart by their order, which holds only if training had as many. */
function refuseTwins(table: Table, { columns, trainingFile }: ModelInputs): void {
  const trained = new Set(trainingFile.columnNames)
  const needed = new Set(columns.map(({ name }) => name.toLowerCase()))
  columnNamesOf(table).forEach((name, at) => {
    const written = canonical(table.columns[at].name)
    if (name === written || !needed.has(written.toLowerCase()) || trained.has(name)) return
    const cause = `several columns are called ${quoted(written)}, which the model needs.`
    throw fileError(table.fileName, `${cause} Rename or remove all but one.`)
  })
}

export function matchByName(table: Table, inputs: ModelInputs): Match | undefined {
  if (absentFrom(table, inputs).length > 0) return undefined
  refuseTwins(table, inputs)
  const names = namesAsTrained(table, inputs)
  const places = new Map(names.map((name, at) => [name, at]))
  const positions = inputs.columns.map(({ name }) => places.get(name) ?? null)
  const trained = new Set(inputs.trainingFile.columnNames)
  const further = names.filter((name) => !trained.has(name))
  const recased = columnNamesOf(table).filter((name, at) => name !== names[at])
  const notes: Finding[] = []
  if (recased.length > 0) notes.push({ code: 'names-matched-without-case', columns: recased })
  if (further.length > 0) notes.push({ code: 'columns-unknown-to-model', columns: further })
  return { table, positions, places, isByPosition: false, notes }
}

export function missingColumns(table: Table, inputs: ModelInputs): Error {
  const absent = absentFrom(table, inputs)
  const known = new Set(inputs.trainingFile.columnNames)
  const others = namesAsTrained(table, inputs).filter((name) => !known.has(name))
  const [noun, them] = absent.length === 1 ? ['column', 'it'] : ['columns', 'them']
  const cause = `the model needs the ${noun} ${listed(absent.map(quoted), 30)}, which the file lacks.`
  const hint =
    others.length > 0
      ? ` The nearest to ${quoted(absent[0])} is ${quoted(nearest(absent[0], others))}.`
      : ''
  return fileError(table.fileName, `${cause}${hint} Add ${them}, or correct the header.`)
}
