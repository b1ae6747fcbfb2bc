// A column that names people under a name that Ballast does not know. It shows in the classes: many
// values, each with a few rows and nearly one class.
import { dot, indices } from '#core/base/math'
import { isMissing, takeColumns, takeInts, type Column } from '../columns'
import { classMixing, groupsBy, groupSizes } from '../groups'
import { ListedColumn } from '../listed-column'
import { classCounts, type LabelledRows } from '../rows'
import type { GivenRoles } from './given'
import { choice, grouping, hasOneClassEach, parted, type GroupChoice } from './grouping'

const MOST_ROWS_LOOKED_AT = 20_000
const FEWEST_VALUES = 20
const MOST_ROWS_A_VALUE = 20
/** Among fewer rows that chance would mix, one of many columns could look pure by luck. */
const FEWEST_ROWS_AT_STAKE = 40

type Labels = Pick<LabelledRows, 'labels' | 'classes'>

/** A measurement that predicts well has one class to a value too, but so have neighbouring values. */
function hasUnlikeNeighbours({ values }: Column, data: Labels, firsts: Int32Array): boolean {
  const ordered = firsts.toSorted((a, b) => values[a] - values[b])
  const pairs = ordered.map((_, at) => at >> 1)
  return classMixing({ ...data, labels: takeInts(data.labels, ordered) }, pairs) > 0.5
}

function chanceOfDiffering(data: Labels): number {
  const shares = classCounts(data).map((count) => count / data.labels.length)
  return 1 - dot(shares, shares)
}

function namesPeople(column: Column, data: Labels): boolean {
  const rows = column.values.length
  const groups = groupsBy(column)
  const sizes = groupSizes(groups)
  const firsts = indices(sizes.length).filter((row) => sizes[row] > 0 && !isMissing(column, row))
  if (firsts.length < Math.max(FEWEST_VALUES, rows / MOST_ROWS_A_VALUE)) return false
  // A measurement may repeat only in a range that has one class, so only such rows are judged.
  const repeated = indices(rows).filter((row) => sizes[groups[row]] > 1)
  const theirs = { ...data, labels: takeInts(data.labels, repeated) }
  const isOrdered = column.kind === 'numeric' || /^\d+$/.test(column.categories[0])
  return (
    repeated.length >= rows / 2 &&
    repeated.length * chanceOfDiffering(theirs) >= FEWEST_ROWS_AT_STAKE &&
    sizes.every((size) => size <= rows / 10) &&
    hasOneClassEach(theirs, takeInts(groups, repeated)) &&
    (!isOrdered || hasUnlikeNeighbours(column, data, firsts))
  )
}

function mayName(column: Column): boolean {
  if (column.kind === 'nominal') return column.categories.length >= FEWEST_VALUES
  const first = column.values.subarray(0, MOST_ROWS_LOOKED_AT / 10)
  const isWhole = first.every((value) => Number.isInteger(value) || Number.isNaN(value))
  return (
    isWhole && !column.date && new Set(first).size >= Math.max(FEWEST_VALUES, first.length / 100)
  )
}

/** `rows` are those that are no copies of others. Undefined where no column does so. */
export function chooseUnnamedGroup(
  data: LabelledRows,
  candidates: Column[],
  rows: Int32Array,
  given: GivenRoles,
): GroupChoice | undefined {
  const looked = rows.subarray(0, MOST_ROWS_LOOKED_AT)
  const labels = { labels: takeInts(data.labels, looked), classes: data.classes }
  const isLeftOut = (column: Column): boolean =>
    !data.features.includes(column) || given.ignore.has(column.name)
  // A person's own name is likelier to be text, than a trait of theirs that happens to be unique.
  const merit = (column: Column): number =>
    2 * Number(isLeftOut(column)) + Number(column.kind === 'nominal')
  const read = ListedColumn.reader()
  const found = candidates
    .filter((column) => mayName(read(column)))
    .sort((a, b) => merit(b) - merit(a))
    .find((column) => namesPeople(takeColumns([column], looked)[0], labels))
  if (!found) return undefined

  const likeliest = grouping(data, found, 0)
  const { column, count: groups } = likeliest
  if (given.group === null || given.keep.has(column)) {
    return { likeliest, concerns: [column], cautions: parted([likeliest]) }
  }
  if (isLeftOut(found)) return choice(likeliest, data.labels.length)
  const answers = [{ group: column }, { ignore: [column] }, { keep: [column] }]
  return {
    likeliest,
    concerns: [column],
    doubts: [{ code: 'group-or-giveaway', column, groups, rows: data.labels.length, answers }],
  }
}
