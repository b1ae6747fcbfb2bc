import { counted, quoted } from '#core/base/text'
import { firstEqualRows } from '#core/data/equal-rows'
import { countClasses, defaultPositive } from '#core/data/label-mapping'
import { POSITIVE, type ClassCount, type LabelledRows } from '#core/data/rows'
import { columnFacts } from './column-facts'
import { typeMinority } from './minority-types'
import type { Profile } from './types'

/** The smallest class. Of several equally small, the one that the summary calls positive. */
function minorityOf(classes: ClassCount[]): string {
  const tied = classes.length === 2 && classes[0].count === classes[1].count
  return tied ? classes[POSITIVE].label : defaultPositive(classes)
}

export function countDuplicates(
  data: LabelledRows,
): Pick<Profile, 'duplicateRows' | 'conflictingRows'> {
  const firsts = firstEqualRows(data)
  const disputed = new Uint8Array(firsts.length)
  let duplicateRows = 0
  let conflictingRows = 0
  for (let row = 0; row < firsts.length; row++) {
    if (firsts[row] !== row) duplicateRows++
    if (data.labels[firsts[row]] !== data.labels[row]) disputed[firsts[row]] = 1
  }
  for (let row = 0; row < firsts.length; row++) conflictingRows += disputed[firsts[row]]
  return { duplicateRows, conflictingRows }
}

const USUAL_FOLDS = 10
/** Five to each of the usual folds. With fewer, one row moves a fold's recall by over 20 points. */
const ENOUGH_ROWS = 50
/** Where KEEL's collection of imbalanced data sets begins. */
const IMBALANCED_RATIO = 1.5

/** `classes` are those that have rows. */
function rarityOf(
  minority: ClassCount,
  classes: ClassCount[],
): Pick<Profile, 'rarity' | 'rarityReason'> {
  const name = quoted(minority.label)
  if (classes.length < 2) {
    return { rarity: 'none', rarityReason: `Every row is ${name}, so there is no minority.` }
  }
  const rows = counted(minority.count, 'row')
  if (minority.count < ENOUGH_ROWS) {
    const reason =
      minority.count < USUAL_FOLDS
        ? `too few to put one in each of ${USUAL_FOLDS} folds`
        : `and under ${ENOUGH_ROWS} are too few to learn from and test on reliably`
    return { rarity: 'absolute', rarityReason: `${name} is absolutely rare: ${rows}, ${reason}.` }
  }
  const largest = classes.reduce((most, { count }) => Math.max(most, count), 0)
  const sizes = `${rows} against ${largest} in the largest class`
  if (largest < IMBALANCED_RATIO * minority.count) {
    return { rarity: 'none', rarityReason: `The classes are about even: ${name} has ${sizes}.` }
  }
  return {
    rarity: 'relative',
    rarityReason: `${name} is only relatively rare: ${sizes}, enough to learn from.`,
  }
}

export function profileOf(data: LabelledRows): Profile {
  const classes = countClasses(data)
  const present = classes.filter(({ count }) => count > 0)
  const minority = data.classes.indexOf(minorityOf(present))
  const { facts, varying } = columnFacts(data, minority)
  const { notes, ...types } = typeMinority({ ...data, features: varying }, minority)
  return {
    minority: classes[minority].label,
    minorityRows: classes[minority].count,
    ...rarityOf(classes[minority], present),
    ...types,
    ...facts,
    ...countDuplicates(data),
    notes,
  }
}
