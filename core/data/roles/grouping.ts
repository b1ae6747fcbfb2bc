// Which identifier, if any, is the group.
import type { Answer } from '#core/base/findings/answers'
import { indices } from '#core/base/math'
import { MISSING_CODE, type Column, type NominalColumn } from '../columns'
import { classMixing, countGroups, groupsBy } from '../groups'
import type { LabelledRows } from '../rows'
import { NO_COLUMN, type GivenRoles } from './given'
import { FEWEST_VALUES } from './identifiers'
import type { Outcomes } from './roles'
import { partsOf, stemOf } from './stems'

/** Below this `classMixing`, a value has nearly one class. */
const NEARLY_ONE_CLASS = 0.2
const MOST_CUT = 3
const ROWS_OF_A_FIRST_LOOK = 5000
/** A stem with more rows than this is more likely a year or a source than a person. */
const MOST_ROWS_OF_A_MIXED_STEM = 20

export interface Grouping {
  column: string
  /** See `Roles.groupCut`. */
  cut: number
  groups: Int32Array
  count: number
  isClear: boolean
}

export function groupsOf(column: Column, cut: number): Int32Array {
  if (cut === 0 || column.kind === 'numeric') return groupsBy(column)
  const codes = new Map<string, number>()
  const stems = column.categories.map((text, code) => {
    const stem = stemOf(text, cut)
    if (!codes.has(stem)) codes.set(stem, code)
    return codes.get(stem) ?? code
  })
  const values = column.values.map((code) => (code === MISSING_CODE ? code : stems[code]))
  return groupsBy({ ...column, values })
}

export function hasOneClassEach(data: Omit<LabelledRows, 'features'>, groups: Int32Array): boolean {
  return classMixing(data, groups) <= NEARLY_ONE_CLASS
}

export function grouping(data: LabelledRows, column: Column, cut: number): Grouping {
  const groups = groupsOf(column, cut)
  const count = countGroups(groups)
  const isClear = count > groups.length / 2 || hasOneClassEach(data, groups)
  return { column: column.name, cut, groups, count, isClear }
}

/** A look at the first rows, since cutting every text of a large file takes seconds. */
function mayHaveStems(
  data: LabelledRows,
  { categories, values, ...column }: NominalColumn,
): boolean {
  const texts = Array.from(
    values.subarray(0, ROWS_OF_A_FIRST_LOOK),
    (code) => categories[code] ?? '',
  )
  if (new Set(texts.map((text) => partsOf(text).at(-1))).size <= MOST_ROWS_OF_A_MIXED_STEM)
    return true
  const first = { ...column, categories: texts, values: indices(texts.length) }
  const labels = data.labels.subarray(0, texts.length)
  return classMixing({ ...data, labels }, groupsOf(first, 1)) <= 0.5
}

/** Names such as S01_1, S01_2 and S02_1. The shortest stem that has one class is taken. */
function byStem(data: LabelledRows, column: Column): Grouping | undefined {
  if (column.kind === 'numeric' || partsOf(column.categories[0] ?? '').length < 2) return undefined
  if (!mayHaveStems(data, column)) return undefined
  const rows = column.values.length
  // Fewer stems may be the classes' own names, as in benign_1.
  const fewest = Math.max(FEWEST_VALUES, 2 * data.classes.length)
  const stems = Array.from({ length: MOST_CUT }, (_, at) => grouping(data, column, at + 1)).filter(
    ({ count }) => count >= fewest && count <= rows / 2,
  )
  const clear = stems.filter(({ isClear }) => isClear)
  if (clear.length > 0) return clear.reduce((a, b) => (b.count < a.count ? b : a))
  const endings = new Set(column.categories.map((text) => partsOf(text).at(-1)))
  const numbersVisits = endings.size <= MOST_ROWS_OF_A_MIXED_STEM
  return numbersVisits ? stems.find(({ cut }) => cut === 1) : undefined
}

/** How a column groups the rows: by its stems where its own values hardly repeat. */
function groupingBy(data: LabelledRows, column: Column): Grouping {
  const whole = grouping(data, column, 0)
  return (whole.count > whole.groups.length / 2 && byStem(data, column)) || whole
}

export interface GroupChoice extends Partial<Outcomes> {
  chosen?: Grouping
  /** What groups the rows in truth, as far as can be told, whatever was chosen. */
  likeliest?: Grouping
  /** The identifiers that are the group, may yet be, or are inputs with a caution of their own. */
  concerns: string[]
}

export function choice(chosen: Grouping, rows: number): GroupChoice {
  const { column, cut, count } = chosen
  const outcome: Partial<Outcomes> =
    count < rows
      ? { notes: [{ code: 'grouped', column, groups: count, rows, byStem: cut > 0 }] }
      : { cautions: [{ code: 'groups-of-one', column }] }
  return { chosen, likeliest: chosen, concerns: [column], ...outcome }
}

/** As in a panel, where most groups have both early and late rows. */
function lastsThrough(times: Float64Array, { groups }: Grouping): boolean {
  const middle =
    times
      .filter((time) => !Number.isNaN(time))
      .sort()
      .at(times.length >> 1) ?? Infinity
  const late = new Set(groups.filter((_, row) => times[row] >= middle))
  const early = groups.filter((_, row) => times[row] < middle)
  return early.filter((group) => late.has(group)).length > early.length / 2
}

function askAbout(
  ranked: Grouping[],
  open: string[],
  given: GivenRoles,
  times?: Float64Array,
): GroupChoice {
  const [likeliest] = ranked
  const grouped: Answer[] = ranked.map(({ column }) => ({ group: column }))
  const none = { group: NO_COLUMN }
  const mayBeKept = open.filter((name) => !given.id.has(name) && !given.ignore.has(name))
  const answers = [
    // Later rows of groups that no earlier row has would leave nothing to train on.
    ...(times && lastsThrough(times, likeliest) ? [none, ...grouped] : [...grouped, none]),
    ...(mayBeKept.length > 0 ? [{ keep: mayBeKept }] : []),
  ]
  const columns = ranked.map(({ column, count, cut }) => ({
    column,
    groups: count,
    byStem: cut > 0,
  }))
  const rows = likeliest.groups.length
  return { likeliest, concerns: open, doubts: [{ code: 'unclear-group', columns, rows, answers }] }
}

/**
 * `identifiers` are the columns whose values may stand in several rows. `times` are those by which
 * the rows are, or are likely to be, tested.
 */
export function chooseGroup(
  data: LabelledRows,
  identifiers: Column[],
  given: GivenRoles,
  times?: Float64Array,
): GroupChoice {
  const rows = data.labels.length
  if (given.group) return choice(groupingBy(data, given.group), rows)
  const repeating = identifiers
    .map((column) => groupingBy(data, column))
    .filter(({ count }) => count > 1 && count < rows)
    .sort((a, b) => a.count - b.count)
  const isKept = ({ column }: Grouping): boolean => given.keep.has(column)
  const heeded = repeating.filter((one) => given.group !== null && !isKept(one))
  const clear = heeded.find(({ isClear }) => isClear)
  const unclear = heeded.filter(({ isClear }) => !isClear).toReversed()
  if (unclear.length > 0) {
    // A few repeated serial numbers are a poorer guess than an identifier that always repeats.
    const ranked = clear && clear.count <= rows / 2 ? [clear, ...unclear] : unclear
    return askAbout(
      ranked,
      unclear.map(({ column }) => column),
      given,
      times,
    )
  }
  // Where it was unclear, an input and the future of known groups are both fair answers.
  const isFair = (one: Grouping): boolean => !one.isClear && (isKept(one) || Boolean(given.time))
  if (clear) {
    const inputs = repeating
      .filter(isFair)
      .filter(isKept)
      .map(({ column }) => column)
    return { ...choice(clear, rows), concerns: [clear.column, ...inputs] }
  }
  return {
    likeliest: repeating.find(({ isClear }) => isClear),
    concerns: repeating.filter(isKept).map(({ column }) => column),
    cautions: parted(repeating.filter((one) => !isFair(one))),
  }
}

export function parted(groupings: Grouping[]): Outcomes['cautions'] {
  return groupings.map(({ column, count, cut }) => ({
    code: 'groups-parted',
    column,
    groups: count,
    byStem: cut > 0,
  }))
}
