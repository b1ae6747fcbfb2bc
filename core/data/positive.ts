import type { ClassCount } from './summary-types'

const POSITIVE_WORD = /^(positive|pos|true|yes|\+|\+?1(\.0+)?)$/i

export const isPositiveWord = (label: string): boolean => POSITIVE_WORD.test(label)

/**
 * The smallest class. Of several equally small, one with a conventional positive name, or else
 * the one listed last: the alphabet never decides. The caller tells the user of a tie.
 */
export function defaultPositive(classes: ClassCount[]): string {
  const fewest = classes.reduce((least, { count }) => Math.min(least, count), Infinity)
  const smallest = classes.filter(({ count }) => count === fewest).map(({ label }) => label)
  return smallest.findLast(isPositiveWord) ?? smallest[smallest.length - 1]
}
