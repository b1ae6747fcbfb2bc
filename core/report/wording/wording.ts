import type { Voice } from '#core/base/voice'

/** How one code is put into words. Both parts are whole sentences. */
export interface Wording<Values> {
  /** What was found or done. A paper or a table prints this alone, so it names no option. */
  fact(values: Values): string
  /** What the person who runs Ballast can do about it. */
  advice?(values: Values, voice: Voice): string
}

export type Wordings<Findings> = { [Code in keyof Findings]: Wording<Findings[Code]> }
