import type { Declaration, Settings } from '#core/base/declaration'
import type { FitContext } from '../fit-context'
import type { LabelledRows } from '#core/data/rows'

export interface Resampled {
  data: LabelledRows
  /** For each row of `data`, the input row that it is a copy of, or SYNTHETIC. */
  origins: Int32Array
}

export const SYNTHETIC = -1

export interface Sampler<Own extends Settings = Settings> extends Declaration<Own> {
  resample(data: LabelledRows, settings: Own, context: FitContext): Resampled
}
