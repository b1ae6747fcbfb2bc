import { takeColumns, takeFloats, takeInts, type Column, type RoomFor } from './columns'

/** What samplers and learners work on. They never change one in place. */
export interface LabelledRows {
  features: Column[]
  /** Positions in `classes`. */
  labels: Int32Array
  /** Where the task has two classes, the positive one is second. */
  classes: string[]
  /** Absent when every row weighs 1. */
  weights?: Float64Array
}

export const POSITIVE = 1

export function takeRows(data: LabelledRows, rows: Int32Array, roomFor?: RoomFor): LabelledRows {
  return {
    features: takeColumns(data.features, rows, roomFor),
    labels: takeInts(data.labels, rows),
    classes: data.classes,
    ...(data.weights && { weights: takeFloats(data.weights, rows) }),
  }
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
