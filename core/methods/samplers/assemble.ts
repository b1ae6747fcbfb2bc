import { indices } from '#core/base/math'
import { takeRows, type LabelledRows } from '#core/data/rows'
import type { Resampled } from './sampler'

const DROPPED = -1

/** Every row of `data`, then a copy of each row in `batches`. The arrays are all new. */
export function withCopies(data: LabelledRows, batches: readonly Int32Array[]): Resampled {
  const parts = [indices(data.labels.length), ...batches]
  const origins = new Int32Array(parts.reduce((total, part) => total + part.length, 0))
  let filled = 0
  for (const part of parts) {
    origins.set(part, filled)
    filled += part.length
  }
  return { data: takeRows(data, origins), origins }
}

/** The rows of `data` that are in none of `batches`, in their order. */
export function withoutRows(data: LabelledRows, batches: readonly Int32Array[]): Resampled {
  const rows = indices(data.labels.length)
  for (const batch of batches) {
    for (let index = 0; index < batch.length; index++) rows[batch[index]] = DROPPED
  }
  let kept = 0
  for (let row = 0; row < rows.length; row++) if (rows[row] !== DROPPED) rows[kept++] = row
  const origins = rows.slice(0, kept)
  return { data: takeRows(data, origins), origins }
}
