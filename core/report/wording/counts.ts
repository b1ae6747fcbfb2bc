import type { Count } from '#core/base/findings/fits'

/** "2", or "2–7". */
export function span(count: Count): string {
  return typeof count === 'number' ? `${count}` : `${count.least}–${count.most}`
}

/** "1 fold", "2–7 folds". */
export function spanOf(count: Count, noun: string): string {
  return `${span(count)} ${noun}${count === 1 ? '' : 's'}`
}

/** "2 of 10 folds". */
export function ofFolds({ count, folds }: { count: Count; folds: Count }): string {
  return `${span(count)} of ${spanOf(folds, 'fold')}`
}
