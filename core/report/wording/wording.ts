import type { Voice } from '#core/base/voice'
import type { MetricId } from '#core/metrics/types'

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
