// Whether one column all but states the class.
import type { Answer } from '#core/base/findings/answers'
import type { Doubt } from '#core/base/findings/finding'
import type { GiveawaySign } from '#core/base/findings/roles'
import { indices, ln } from '#core/base/math'
import { randomFor, shuffle, type Random } from '#core/base/random'
import { isMissing, type Column } from '../columns'
import { ListedColumn } from '../listed-column'
import type { GivenRoles } from './given'
import type { Outcomes } from './roles'
import { Tallies, TIED } from './tallies'

const FEWEST_ROWS_A_CLASS = 10
const FEWEST_ROWS_FOR_CERTAINTY = 3
/** Of fewer rows, a column must be faultless, and that must come by chance in fewer files than this. */
const CHANCE = 1e-4
const MOST_CLASSES = 20
/** A quick look at every column, then closer ones at those that pass. */
const LOOKS = [
  { rowsPerClass: 25, accuracy: 0.85 },
  { rowsPerClass: 250, accuracy: 0.93 },
  { rowsPerClass: 2000, accuracy: 0.98 },
]

/** Random, since every nth row of a file with a pattern can be the same few rows. */
function sampleOf(rows: Int32Array, most: number, random: Random): number[] {
  const length = Math.min(most, rows.length)
  return Array.from(shuffle(rows.slice(), random, length).subarray(0, length))
}

/**
 * The balanced accuracy of guessing each row's class from the other rows with its value, or from
 * those with the next values where it has none. Leaving the row out keeps unique values honest.
 */
function accuracyAlone(column: Column, tallies: Tallies): number {
  const { runs, sizes, leaders, samples } = tallies
  const isNumeric = column.kind === 'numeric'
  const right = new Array<number>(samples.length).fill(0)
  for (let first = 0, end = 0; first < runs; first = end) {
    const group = leaders[first]
    while (end < runs && leaders[end] === group) end++
    // A class that does not lead with the row does not lead without it.
    if (group === TIED) continue
    // Pairs of a rare class come about by chance in one of a few thousand columns; threes hardly do.
    const isStretch = end - first >= 3
    for (let run = first; run < end; run++) {
      const isAlone = isNumeric && sizes[run] === 1
      if (isAlone ? isStretch : tallies.leader(run, group) === group) {
        right[group] += tallies.count(run, group)
      }
    }
  }
  return right.reduce((all, count, group) => all + count / samples[group].length, 0) / right.length
}

/** A code with many values shows little in a small sample, except that its repeats agree. */
function repeatsAgree(tallies: Tallies, { kind }: Column): boolean {
  const { runs, sizes, leaders } = tallies
  let repeats = 0
  for (let run = 0; run < runs - (kind === 'numeric' ? 0 : 1); run++) {
    if (sizes[run] === 1) continue
    const leader = leaders[run]
    if (leader === TIED || tallies.count(run, leader) < sizes[run]) return false
    repeats++
  }
  return repeats >= 3
}

/** It stops counting once there are more than `most`. */
function countFilled(column: Column, blank: number, rows: Int32Array, most = rows.length): number {
  const { values } = column
  let count = 0
  for (let at = 0; at < rows.length && count <= most; at++) {
    if (values[rows[at]] !== blank && !isMissing(column, rows[at])) count++
  }
  return count
}

/** As with a cost of repair: empty, zero or "none", except where the rare outcome came about. */
function isFilledOnlyFor(column: Column, minority: Int32Array, majority: Int32Array): boolean {
  const blank = column.kind === 'numeric' ? 0 : column.values[majority[majority.length >> 1]]
  const mostStrays = majority.length / 200
  const strays = countFilled(column, blank, majority, mostStrays)
  if (strays > mostStrays) return false
  return countFilled(column, blank, minority) >= Math.max(20, minority.length / 10, 4 * strays)
}

/** Whether the two smallest classes would hardly be parted by chance, in any of the columns. */
function isBeyondChance(classes: Int32Array[], columns: number): boolean {
  const [few, many] = classes.map(({ length }) => length).sort((a, b) => a - b)
  let orders = 0
  for (let row = 1; row <= few; row++) orders += ln((many + row) / row)
  // The few rows may lie in one run at any place among the others.
  return ln((columns * (many + 1)) / CHANCE) <= orders
}

/** `classes` holds each class's rows, of which no two are copies or of one group. */
function giveawayTest(
  classes: Int32Array[],
  columns: number,
): (column: Column) => GiveawaySign | undefined {
  const large = classes.filter((rows) => rows.length >= FEWEST_ROWS_A_CLASS)
  const isScarce = large.length < 2
  const judged = isScarce
    ? classes.filter((rows) => rows.length >= FEWEST_ROWS_FOR_CERTAINTY)
    : large
  if (judged.length < 2 || judged.length > MOST_CLASSES) return () => undefined
  if (isScarce && !isBeyondChance(judged, columns)) return () => undefined
  const random = randomFor('giveaway')
  const drawn: Tallies[] = []
  function lookAt(column: Column, look: number): Tallies | undefined {
    const { rowsPerClass, accuracy } = LOOKS[look]
    const tallies = (drawn[look] ??= new Tallies(
      judged.map((rows) => sampleOf(rows, rowsPerClass, random)),
    ))
    tallies.tally(column)
    const isLast = look === LOOKS.length - 1
    const passes = accuracyAlone(column, tallies) >= (isLast && isScarce ? 1 : accuracy)
    if (isLast) return passes ? tallies : undefined
    return passes || repeatsAgree(tallies, column) ? lookAt(column, look + 1) : undefined
  }
  function sign(column: Column): GiveawaySign | undefined {
    const tallies = lookAt(column, 0)
    if (!tallies) return undefined
    // A measurement has many values in every class.
    const valuesIn = (group: number): number =>
      indices(tallies.runs).filter((run) => tallies.count(run, group) > 0).length
    const varies = judged.every((_, group) => valuesIn(group) > 2)
    return column.kind === 'numeric' && varies ? 'separates' : 'mirrors'
  }
  const [minority, majority] = classes.toSorted((a, b) => a.length - b.length)
  return (column) =>
    sign(column) ??
    (classes.length === 2 && isFilledOnlyFor(column, minority, majority) ? 'filled' : undefined)
}

function doubtOn(sign: GiveawaySign, found: Column[], isAllThereIs: boolean): Doubt {
  const columns = found.map(({ name }) => name)
  const answers: Answer[] = [{ ignore: columns }, { keep: columns }]
  // A measurement that separates the classes is more often honest than a restatement of them.
  if (sign === 'separates' || isAllThereIs) answers.reverse()
  return { code: 'giveaway', sign, columns, answers }
}

/** `inputs` counts them all. `classes` holds each class's rows, of which no two are copies or of one group. */
export function judgeGiveaways(
  suspects: Column[],
  inputs: number,
  classes: Int32Array[],
  given: GivenRoles,
): Partial<Outcomes> {
  const signOf = giveawayTest(classes, inputs)
  const read = ListedColumn.reader()
  const found = suspects.flatMap((column) => {
    const sign = signOf(read(column))
    return sign ? { column, sign } : []
  })
  // A single input cannot be left out, so there is nothing to ask.
  const isKept = ({ column }: { column: Column }): boolean =>
    given.keep.has(column.name) || inputs === 1
  const bySign = (some: typeof found): [GiveawaySign, Column[]][] =>
    Array.from(
      Map.groupBy(some, ({ sign }) => sign),
      ([sign, own]) => [sign, own.map(({ column }) => column)],
    )
  const open = found.filter((one) => !isKept(one))
  return {
    doubts: bySign(open).map(([sign, own]) => doubtOn(sign, own, open.length === inputs)),
    cautions: bySign(found.filter(isKept)).map(([sign, own]) => ({
      code: 'giveaway-kept',
      sign,
      columns: own.map(({ name }) => name),
    })),
  }
}
