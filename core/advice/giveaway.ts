import { randomFor, shuffle, type Random } from '#core/base/random'
import { quoted } from '#core/base/text'
import { isMissing, type Column } from '#core/data/columns'
import { rowsByClass, type LabelledRows } from '#core/data/rows'

const FEWEST_ROWS_A_CLASS = 10
const MOST_CLASSES = 20
/** A quick look at every column, then closer ones at those that pass. */
const LOOKS = [
  { rowsPerClass: 25, accuracy: 0.85 },
  { rowsPerClass: 250, accuracy: 0.93 },
  { rowsPerClass: 2000, accuracy: 0.98 },
]
/** The places, from a value, of the other two in a run of three. */
const OTHERS_OF_THREE = [
  [-2, -1],
  [-1, 1],
  [1, 2],
]

interface Cell {
  value: number
  group: number
}

/** Random, since every nth row of a file with a pattern can be the same few rows. */
function sampleOf(rows: Int32Array, most: number, random: Random): number[] {
  const length = Math.min(most, rows.length)
  return Array.from(shuffle(rows.slice(), random, length).subarray(0, length))
}

/** Runs of equal values in ascending order, each as its count of every class. Missing is last. */
function tallyByValue(column: Column, samples: number[][]): number[][] {
  const cells: Cell[] = samples.flatMap((rows, group) =>
    rows.map((row) => ({ value: isMissing(column, row) ? Infinity : column.values[row], group })),
  )
  cells.sort((a, b) => (a.value === b.value ? 0 : a.value - b.value))
  const tallies: number[][] = []
  cells.forEach(({ value, group }, at) => {
    if (value !== cells[at - 1]?.value) tallies.push(samples.map(() => 0))
    tallies[tallies.length - 1][group]++
  })
  return tallies
}

/**
 * The balanced accuracy of guessing each row's class from the other rows with its value, or from
 * those with the next values where it has none. Leaving the row out keeps unique values honest.
 */
function accuracyAlone(column: Column, samples: number[][]): number {
  const tallies = tallyByValue(column, samples)
  const leads = (tally: number[] | undefined, group: number, less = 0): boolean => {
    const own = ((tally?.[group] ?? 0) - less) / samples[group].length
    return own > 0 && !tally?.some((count, at) => at !== group && count / samples[at].length >= own)
  }
  // Pairs of a rare class come about by chance in one of a few thousand columns; threes hardly do.
  const joinsRun = (at: number, group: number): boolean =>
    OTHERS_OF_THREE.some((steps) => steps.every((step) => leads(tallies[at + step], group)))
  let accuracy = 0
  tallies.forEach((tally, at) => {
    const isAlone = column.kind === 'numeric' && tally.reduce((a, b) => a + b) === 1
    tally.forEach((count, group) => {
      const isRight = isAlone ? joinsRun(at, group) : leads(tally, group, 1)
      if (isRight) accuracy += count / samples[group].length / samples.length
    })
  })
  return accuracy
}

/** As with a cost of repair: empty or zero, except in rows where the rare outcome came about. */
function isFilledOnlyFor(column: Column, minority: Int32Array, majority: Int32Array): boolean {
  const isFilled = (row: number): boolean =>
    !isMissing(column, row) && (column.kind === 'nominal' || column.values[row] !== 0)
  let strays = 0
  for (const row of majority) if (isFilled(row) && ++strays > majority.length / 200) return false
  const filled = minority.filter(isFilled).length
  return filled >= Math.max(20, minority.length / 10, 4 * strays)
}

/** Returns a test of whether one column all but states the class, and how. */
export function giveawayTest(data: LabelledRows): (column: Column) => string | undefined {
  const groups = rowsByClass(data)
  const large = groups.filter((rows) => rows.length >= FEWEST_ROWS_A_CLASS)
  if (large.length < 2 || large.length > MOST_CLASSES) return () => undefined
  const random = randomFor('giveaway')
  const drawn: number[][][] = []
  const passes = (column: Column, look: number): boolean => {
    const { rowsPerClass, accuracy } = LOOKS[look]
    drawn[look] ??= large.map((rows) => sampleOf(rows, rowsPerClass, random))
    return accuracyAlone(column, drawn[look]) >= accuracy
  }
  const rare = groups[0].length <= groups[1].length ? 0 : 1
  return (column) => {
    if (LOOKS.every((_, look) => passes(column, look))) {
      return 'it alone tells the classes apart almost without error'
    }
    if (groups.length === 2 && isFilledOnlyFor(column, groups[rare], groups[1 - rare])) {
      return `it is empty or zero in nearly every row that is not ${quoted(data.classes[rare])}`
    }
    return undefined
  }
}
