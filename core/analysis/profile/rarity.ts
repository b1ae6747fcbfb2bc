import { counted, quoted } from '#core/base/text'
import type { ClassCount } from '#core/data/rows'
import type { Profile } from './types'

const USUAL_FOLDS = 10
/** Five to each of the usual folds. With fewer, one row moves a fold's recall by over 20 points. */
const ENOUGH_ROWS = 50
/** Where KEEL's collection of imbalanced data sets begins. */
const IMBALANCED_RATIO = 1.5

/** `classes` are those that have rows. */
export function rarityOf(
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
