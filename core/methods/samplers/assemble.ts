import { indices } from '#core/base/math'
import { isListed } from '#core/data/non-zero-cells'
import { takeAttributes, takeRows, type LabelledRows } from '#core/data/rows'
import type { Resampled } from './sampler'

const DROPPED = -1

/** `values`, and then its entry for each of the `origins` that lie past their end. */
function extendFloats(values: Float64Array, origins: Int32Array): Float64Array {
  const all = new Float64Array(origins.length)
  all.set(values)
  for (let row = values.length; row < all.length; row++) all[row] = values[origins[row]]
  return all
}

/** Apart from `extendFloats`, because a loop that sees one kind of array runs faster. */
function extendInts(values: Int32Array, origins: Int32Array): Int32Array {
  const all = new Int32Array(origins.length)
  all.set(values)
  for (let row = values.length; row < all.length; row++) all[row] = values[origins[row]]
  return all
}

/** Every row of `data`, then a copy of each row in `batches`. The arrays are all new. */
export function withCopies(data: LabelledRows, batches: readonly Int32Array[]): Resampled {
  const parts = [indices(data.labels.length), ...batches]
  const origins = new Int32Array(parts.reduce((total, part) => total + part.length, 0))
  let filled = 0
  for (const part of parts) {
    origins.set(part, filled)
    filled += part.length
  }
  if (isListed(data.features)) return { data: takeRows(data, origins), origins }
  const features = data.features.map((column) =>
    column.kind === 'numeric'
      ? { ...column, values: extendFloats(column.values, origins) }
      : { ...column, values: extendInts(column.values, origins) },
  )
  const labels = extendInts(data.labels, origins)
  return {
    data: { features, labels, classes: data.classes, ...takeAttributes(data, origins) },
    origins,
  }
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
