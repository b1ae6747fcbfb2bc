// Decides what each column is, from the user's options and from what the columns show.
import type { Finding } from '#core/base/findings/finding'
import { indices } from '#core/base/math'
import { takeColumns, type Column } from '../columns'
import { findCopies, withoutCommonValues } from '../copies'
import type { Dataset } from '../dataset'
import { groupsBy, joinGroups, oneRowOfEachGroup } from '../groups'
import type { MappedRows } from '../label-mapping'
import type { ReadOptions } from '../options'
import { rowsByClass } from '../rows'
import { classColumnDoubts } from './class-column'
import { judgeGiveaways } from './giveaways'
import { givenRoles, type GivenRoles } from './given'
import { chooseGroup, hasOneClassEach } from './grouping'
import {
  holdsFractions,
  holdsNumberedCodes,
  identifierKind,
  isNearlyUnique,
  type IdentifierKind,
} from './identifiers'
import { isIdentifierName } from './names'
import { inputsAmong, joinOutcomes, type Outcomes, type Roles } from './roles'
import { chooseTime, dateColumns, timesOf, type DateColumn } from './timing'

/** The folds are not known yet, and this only spares common values. */
const USUAL_FOLDS = 10

export interface Assignment extends Outcomes {
  roles: Roles
  /** Among the inputs: see `findCopies`. */
  copies: Int32Array | null
}

/** Such a file says which columns are inputs, and whoever published it has chosen them. */
function declaresInputs({ reading }: Dataset): boolean {
  return reading.classFrom === 'file' || ['keel', 'arff', 'libsvm'].includes(reading.format)
}

/** A test file may number its rows anew and need not follow in time, so it is left out here. */
function ofOwnFile(columns: Column[], dataset: Dataset, { partitions }: MappedRows): Column[] {
  const ownRows = dataset.reading.testFile === undefined ? -1 : (partitions?.[0].indexOf(1) ?? -1)
  return ownRows > 0 ? takeColumns(columns, indices(ownRows)) : columns
}

function findIdentifiers(
  dataset: Dataset,
  data: MappedRows,
  candidates: Column[],
): Map<string, IdentifierKind> {
  const isDeclared = declaresInputs(dataset)
  const found = new Map<string, IdentifierKind>()
  for (const [at, column] of ofOwnFile(candidates, dataset, data).entries()) {
    const whole = candidates[at]
    const isMeasured =
      whole.kind === 'nominal' && data.ignored?.includes(whole) && holdsFractions(whole)
    if (isMeasured && !isIdentifierName(whole.name)) continue
    const isFirstAndUnnamed = column.name === 'column 1'
    const namesOneClassEach = (): boolean =>
      !isDeclared &&
      whole.kind === 'nominal' &&
      holdsNumberedCodes(whole) &&
      hasOneClassEach(data, groupsBy(whole))
    const kind =
      identifierKind(column, { isFirstAndUnnamed, isDeclared }) ?? (namesOneClassEach() && 'name')
    // A file's only column is there to be learned from, unless its name says otherwise.
    if (
      kind &&
      (data.features.length > 1 || isIdentifierName(column.name) || !data.features.includes(whole))
    ) {
      found.set(column.name, kind)
    }
  }
  return found
}

/** Rows of one group or copies of one row would make a chance pattern look certain. */
function independentRows(
  data: MappedRows,
  copies: Int32Array | null,
  groups?: Int32Array,
): Int32Array[] {
  const rows = data.labels.length
  const sets = copies ? withoutCommonValues(copies, rows / USUAL_FOLDS) : undefined
  const tied = sets && groups ? joinGroups(sets, groups) : (sets ?? groups)
  return tied ? oneRowOfEachGroup(data, tied) : rowsByClass(data)
}

function identifierOutcomes(set: string[], kept: string[], given: GivenRoles): Partial<Outcomes> {
  const columns = set.filter((name) => !given.id.has(name))
  const some = (code: 'identifiers' | 'identifiers-kept', own: string[]): Finding[] =>
    own.length > 0 ? [{ code, columns: own }] : []
  return { notes: some('identifiers', columns), cautions: some('identifiers-kept', kept) }
}

/** The columns whose role is Ballast's to find. */
function freeColumns({ reading }: Dataset, columns: Column[], given: GivenRoles): Column[] {
  // The examples were prepared with their roles in mind.
  if (reading.format === 'built-in') return []
  // Measurements that were read as text have a value for each row, as identifiers do.
  const mayBeNumbers = new Set(
    reading.doubts.flatMap(({ answers }) =>
      answers.flatMap(({ numeric = [], date = [] }) => [...numeric, ...date]),
    ),
  )
  const taken = [given.group, given.time, given.fold]
  return columns.filter((column) => !taken.includes(column) && !mayBeNumbers.has(column.name))
}

/** Dates give away the class by their order, which their text does not show. */
function inTimeOrder(column: Column, date: DateColumn | undefined): Column {
  if (!date || column.kind === 'numeric') return column
  return { kind: 'numeric', name: column.name, values: timesOf(column, date.order) }
}

export function assignRoles(dataset: Dataset, data: MappedRows, options: ReadOptions): Assignment {
  const columns = [...data.features, ...(data.ignored ?? [])]
  const given = givenRoles(options, dataset.columnNames, columns)
  const classDoubts = classColumnDoubts(dataset, options)
  const free = freeColumns(dataset, columns, given)

  const dates = dateColumns(ofOwnFile(free, dataset, data))
  const time = chooseTime(dates, given)

  const found = findIdentifiers(
    dataset,
    data,
    free.filter(({ name }) => !dates.has(name)),
  )
  const mayRepeat = ({ name }: Column): boolean =>
    found.has(name) ? found.get(name) === 'name' : given.id.has(name)
  const group = chooseGroup(data, columns.filter(mayRepeat), given)

  const names = data.features.map(({ name }) => name)
  // A serial number of which a few repeat is the group, and still names its rows.
  const namesRows = (column: Column): boolean =>
    !group.concerns.includes(column.name) ||
    (column.name === group.chosen?.column && group.chosen.cut === 0 && isNearlyUnique(column))
  const identifiers = data.features
    .filter((column) => found.has(column.name) && namesRows(column))
    .map(({ name }) => name)
  const marked = dataset.reading.identifiers ?? []
  const ignoredIds = [...found.keys()].filter(
    (name) => !names.includes(name) || given.ignore.has(name),
  )
  const setAside = identifiers.filter((name) => !given.keep.has(name) && !given.ignore.has(name))
  const roles: Roles = {
    id: [...new Set([...given.id, ...marked, ...setAside])],
    ...(ignoredIds.length > 0 && { ignoredIds }),
    group: group.chosen?.column ?? null,
    groupCut: group.chosen?.cut ?? 0,
    time: time.column?.name ?? null,
    dateOrder: time.dateOrder,
    fold: given.fold?.name ?? null,
    leftOut: names.filter((name) => given.ignore.has(name)),
  }

  const inputs = inputsAmong(data.features, roles)
  const copies = findCopies({ ...data, features: inputs })
  // An identifier and the date that sorts the file have their own findings.
  const suspects = inputs
    .filter(({ name }) => !found.has(name) && !dates.get(name)?.isSorted)
    .map((column) => inTimeOrder(column, dates.get(column.name)))
  const isJudged = !declaresInputs(dataset) && classDoubts.length === 0
  const giveaways = isJudged
    ? judgeGiveaways(
        suspects,
        inputs.length,
        independentRows(data, copies, group.likeliest?.groups),
        given,
      )
    : {}

  const kept = identifiers.filter((name) => given.keep.has(name))
  const aboutIdentifiers = identifierOutcomes(
    setAside.filter((name) => !marked.includes(name)),
    kept,
    given,
  )
  return {
    roles,
    copies,
    ...joinOutcomes({ doubts: classDoubts }, aboutIdentifiers, group, time, giveaways),
  }
}
