// Decides what each column is, from the user's options and from what the columns show.
import type { Finding } from '#core/base/findings/finding'
import { lastOnly } from '#core/base/last-only'
import { indices } from '#core/base/math'
import type { Column } from '../columns'
import { findCopies, withoutCommonValues } from '../copies'
import type { Dataset } from '../dataset'
import { joinGroups, oneRowOfEachGroup } from '../groups'
import type { MappedRows } from '../label-mapping'
import type { ReadOptions } from '../options'
import { rowsByClass } from '../rows'
import { classColumnDoubts } from './class-column'
import { findIdentifiers } from './find-identifiers'
import { judgeGiveaways } from './giveaway'
import { givenRoles, type GivenRoles } from './given'
import { chooseGroup, type GroupChoice } from './grouping'
import { declaresInputs, isNearlyUnique } from './identifiers'
import { inputsAmong, joinOutcomes, type Outcomes, type Roles } from './roles'
import { chooseTime, dateColumns, timesOf, type DateColumn, type TimeChoice } from './timing'
import { chooseUnnamedGroup } from './unnamed-groups'

/** The folds are not known yet, and this only spares common values. */
const USUAL_FOLDS = 10

export interface Assignment extends Outcomes {
  roles: Roles
  /** Among the inputs: see `findCopies`. */
  copies: Int32Array | null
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

/** Those of the time column, or of the one that Ballast would guess. */
function likelyTimes(
  time: TimeChoice,
  columns: Column[],
  dates: Map<string, DateColumn>,
): Float64Array | undefined {
  if (time.column) return timesOf(time.column, time.dateOrder)
  const guess = columns.find(({ name }) => name === time.doubts?.[0].answers[0].time)
  return guess && timesOf(guess, dates.get(guess.name)?.order ?? null)
}

const groupsMostRows = ({ likeliest }: GroupChoice): boolean =>
  likeliest !== undefined && likeliest.count < 0.9 * likeliest.groups.length

/** The inputs are seldom other than first thought, and large data takes a while. */
function copyFinder(data: MappedRows): (features: Column[]) => Int32Array | null {
  const last = lastOnly<Int32Array | null>()
  return (features) =>
    last(JSON.stringify(features.map(({ name }) => name)), () => findCopies({ ...data, features }))
}

function withoutCopies({ labels }: MappedRows, copies: Int32Array | null): Int32Array {
  return copies ? copies.filter((first, row) => first === row) : indices(labels.length)
}

export function assignRoles(dataset: Dataset, data: MappedRows, options: ReadOptions): Assignment {
  const columns = [...data.features, ...(data.ignored ?? [])]
  const given = givenRoles(options, dataset.columnNames, columns)
  const classDoubts = classColumnDoubts(dataset, options)
  const free = freeColumns(dataset, columns, given)

  const dates = dateColumns(free)
  // A test file settles which rows are tested, whatever their order.
  const time = chooseTime(
    dataset.reading.testFile === undefined ? dates : new Map<string, DateColumn>(),
    given,
  )

  const found = findIdentifiers(
    dataset,
    data,
    free.filter(({ name }) => !dates.has(name)),
  )
  const mayRepeat = ({ name }: Column): boolean =>
    found.has(name) ? found.get(name) === 'name' : given.id.has(name)
  const times = likelyTimes(time, columns, dates)
  const named = chooseGroup(data, columns.filter(mayRepeat), given, times)
  const isJudged = !declaresInputs(dataset) && classDoubts.length === 0
  const others = free.filter(
    ({ name }) => !found.has(name) && !dates.has(name) && !given.id.has(name),
  )
  const copiesIn = copyFinder(data)
  const isOpen = isJudged && !given.group && !named.doubts && !groupsMostRows(named)
  const unnamed =
    isOpen &&
    chooseUnnamedGroup(
      data,
      others,
      withoutCopies(data, copiesIn(data.features.filter(({ name }) => !found.has(name)))),
      given,
    )
  const group = unnamed || named

  const names = data.features.map(({ name }) => name)
  // A serial number of which a few repeat is the group, and still names its rows.
  const namesRows = (column: Column): boolean =>
    !group.concerns.includes(column.name) ||
    (column.name === group.chosen?.column && group.chosen.cut === 0 && isNearlyUnique(column))
  const identifiers = data.features
    .filter((column) => found.has(column.name) && namesRows(column))
    .map(({ name }) => name)
  const marked = dataset.reading.identifiers ?? []
  const setAside = identifiers.filter((name) => !given.keep.has(name) && !given.ignore.has(name))
  const roles: Roles = {
    id: [...new Set([...given.id, ...marked, ...setAside])],
    group: group.chosen?.column ?? null,
    groupCut: group.chosen?.cut ?? 0,
    time: time.column?.name ?? null,
    dateOrder: time.dateOrder,
    fold: given.fold?.name ?? null,
    leftOut: names.filter((name) => given.ignore.has(name)),
  }

  const inputs = inputsAmong(data.features, roles)
  const copies = copiesIn(inputs)
  // An identifier and the date that sorts the file have their own findings.
  const suspects = inputs
    .filter(
      ({ name }) =>
        !found.has(name) && !group.concerns.includes(name) && !dates.get(name)?.isSorted,
    )
    .map((column) => inTimeOrder(column, dates.get(column.name)))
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
