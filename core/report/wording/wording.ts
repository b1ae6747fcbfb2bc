import type { Lines } from '#core/base/findings/files'
import type { Count } from '#core/base/findings/fits'
import { listed, quoted } from '#core/base/text'
import type { Voice } from '#core/base/voice'
import type { MetricId } from '#core/metrics/catalogue'

/** How one code is put into words. Both parts are whole sentences. */
export interface Wording<Values> {
  /** What was found or done. A paper or a table prints this alone, so it names no option. */
  fact(values: Values): string
  /** What the person who runs Ballast can do about it. */
  advice?(values: Values, voice: Voice): string
  /** The only metrics that it bears on. Left out, it bears on all. */
  metrics?: MetricId[]
  /** A table with too many footnotes keeps this one first. */
  isVital?: boolean
}

export type Wordings<Findings> = { [Code in keyof Findings]: Wording<Findings[Code]> }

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

/** "line 4", "lines 4, 9", "lines 4, 9 and 12 more". */
export function linesText({ count, first }: Lines): string {
  const more = count > first.length ? ` and ${count - first.length} more` : ''
  return `${count === 1 ? 'line' : 'lines'} ${first.join(', ')}${more}`
}

export function quotedList(texts: string[]): string {
  return listed(texts.map(quoted))
}
