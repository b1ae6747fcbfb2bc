// Wilson and Martinez's heterogeneous value difference metric, as coordinates in which it is the
// Euclidean distance.
import { indices } from '#core/base/math'
import type { Column, NominalColumn, NumericColumn } from '#core/data/columns'
import { imputed, knownAmong, typicalValue } from '#core/data/impute'
import type { LabelledRows } from '#core/data/rows'
import { extent } from '../kernels/scaling'
import { variance } from './points'

/** `fill` takes the place of a missing cell. */
export type HvdmColumn = { feature: number; fill: number } & (
  | { kind: 'numeric'; deviation: number }
  /** For each class, its share of each category's rows. An unseen category has 0 in all. */
  | { kind: 'nominal'; shares: Float64Array[] }
)

/** Keeps the squared gaps of rows far outside the training range from overflowing. */
const FARTHEST = 1e50

/** Of the known cells. They are shrunk first, since the squares of finite numbers can overflow. */
function deviationOf({ values }: NumericColumn, known: Int32Array): number {
  const { low, high } = extent(values)
  const largest = Math.max(-low, high)
  if (largest === 0) return 0
  const shrunk = values.slice()
  for (let row = 0; row < shrunk.length; row++) shrunk[row] /= largest
  return Math.sqrt(variance(shrunk, known)) * largest
}

function classShares(
  { categories, values }: NominalColumn,
  known: Int32Array,
  { classes, labels }: LabelledRows,
): Float64Array[] {
  const totals = new Float64Array(categories.length)
  const counts = classes.map(() => new Float64Array(categories.length))
  for (const row of known) {
    totals[values[row]]++
    counts[labels[row]][values[row]]++
  }
  return counts.map((own) => own.map((count, code) => count / (totals[code] || 1)))
}

/** Leaves out empty and constant columns, which tell no training row from another. */
export function fitHvdm(data: LabelledRows): HvdmColumn[] {
  const rows = indices(data.labels.length)
  return data.features.flatMap((column, feature): HvdmColumn[] => {
    const known = knownAmong(column, rows)
    if (known.length === 0) return []
    const fill = typicalValue(column, known)
    if (column.kind === 'nominal') {
      return [{ kind: 'nominal', feature, fill, shares: classShares(column, known, data) }]
    }
    const deviation = deviationOf(column, known)
    return deviation > 0 ? [{ kind: 'numeric', feature, fill, deviation }] : []
  })
}

export function hvdmCoordinates(
  columns: readonly HvdmColumn[],
  features: readonly Column[],
): Float64Array[] {
  return columns.flatMap((column) => {
    const cells = new Float64Array(imputed(features[column.feature], () => column.fill).values)
    if (column.kind === 'nominal') {
      return column.shares.map((share) => cells.map((code) => share[code]))
    }
    // A unit is four deviations, which span about 95% of normal values.
    const { fill, deviation } = column
    for (let row = 0; row < cells.length; row++) {
      cells[row] = Math.max(-FARTHEST, Math.min((cells[row] / 4 - fill / 4) / deviation, FARTHEST))
    }
    return [cells]
  })
}
