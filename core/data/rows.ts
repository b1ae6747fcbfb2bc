import { indices } from '#core/base/math'
import { takeColumns, takeFloats, takeInts, type Column } from './columns'
import { columnTaker, isListed } from './non-zero-cells'

/** What samplers and learners work on. They never change one in place. */
export interface LabelledRows {
  features: Column[]
  /** Positions in `classes`. */
  labels: Int32Array
  /** Where the task has two classes, the positive one is second. */
  classes: string[]
  /** Absent when every row weighs 1. */
  weights?: Float64Array
  /** Rows with one number are never on both sides of a split. Absent when each stands alone. */
  groups?: Int32Array
  /** No row is tested by a model that was fitted on a later one. NaN where it is not known. */
  times?: Float64Array
}

export const POSITIVE = 1

/** What goes with each row, besides its inputs and its class. */
export function takeAttributes(
  { weights, groups, times }: LabelledRows,
  rows: Int32Array,
): Pick<LabelledRows, 'weights' | 'groups' | 'times'> {
  return {
    ...(weights && { weights: takeFloats(weights, rows) }),
    ...(groups && { groups: takeInts(groups, rows) }),
    ...(times && { times: takeFloats(times, rows) }),
  }
}

/** As `takeColumns`, but zeros that are not written out stay so. */
export function takeFeatures(features: Column[], rows: Int32Array): Column[] {
  return isListed(features) ? columnTaker(features)(rows) : takeColumns(features, rows)
}

export function takeRows(data: LabelledRows, rows: Int32Array): LabelledRows {
  return {
    features: takeFeatures(data.features, rows),
    labels: takeInts(data.labels, rows),
    classes: data.classes,
    ...takeAttributes(data, rows),
  }
}

/** Rows that weigh nothing must not fill a sample's places or count as a class. */
export function withoutZeroWeights(data: LabelledRows): LabelledRows {
  const { weights } = data
  if (!weights?.includes(0)) return data
  const rows = indices(weights.length).filter((row) => weights[row] > 0)
  return takeRows(data, rows)
}

export function countLabel(labels: Int32Array, label: number): number {
  let count = 0
  for (let row = 0; row < labels.length; row++) if (labels[row] === label) count++
  return count
}

export function classCounts({ labels, classes }: Omit<LabelledRows, 'features'>): number[] {
  // Two passes are faster than adding to one count in memory row after row.
  if (classes.length === 2) return [countLabel(labels, 0), countLabel(labels, 1)]
  const counts = classes.map(() => 0)
  for (let row = 0; row < labels.length; row++) counts[labels[row]]++
  return counts
}

/** Each class's rows, ascending. */
export function rowsByClass(data: Omit<LabelledRows, 'features'>): Int32Array[] {
  const groups = classCounts(data).map((count) => new Int32Array(count))
  const filled = groups.map(() => 0)
  for (let row = 0; row < data.labels.length; row++) {
    const label = data.labels[row]
    groups[label][filled[label]++] = row
  }
  return groups
}

/** Those that have any rows, in an order that neither names nor the positive class affect. */
export function classesByFirstRow(data: Omit<LabelledRows, 'features'>): Int32Array[] {
  return rowsByClass(data)
    .filter((rows) => rows.length > 0)
    .sort((a, b) => a[0] - b[0])
}

export interface ClassCount {
  label: string
  count: number
}
