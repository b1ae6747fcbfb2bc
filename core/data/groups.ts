// Rows that belong together, as a number for each row.
import { indices } from '#core/base/math'
import { isMissing, type Column } from './columns'
import { rowsByClass, type LabelledRows } from './rows'

type Labels = Pick<LabelledRows, 'labels' | 'classes'>

/**
 * For each row, the first row with its value. So neither the spelling nor the type of the values
 * affects the folds. A row without a value stands alone.
 */
export function groupsBy(column: Column): Int32Array {
  const groups = indices(column.values.length)
  if (column.kind === 'nominal') {
    const firstOf = new Int32Array(column.categories.length)
    for (let row = groups.length - 1; row >= 0; row--) firstOf[column.values[row]] = row
    return groups.map((row) => (isMissing(column, row) ? row : firstOf[column.values[row]]))
  }
  const firsts = new Map<number, number>()
  for (let row = 0; row < groups.length; row++) {
    if (isMissing(column, row)) continue
    const first = firsts.get(column.values[row])
    if (first === undefined) firsts.set(column.values[row], row)
    else groups[row] = first
  }
  return groups
}

/** Rows that either keeps together, directly or through other rows. Both name first rows. */
export function joinGroups(some: Int32Array, others: Int32Array): Int32Array {
  const parents = some.slice()
  function root(row: number): number {
    while (parents[row] !== row) row = parents[row] = parents[parents[row]]
    return row
  }
  others.forEach((first, row) => {
    const [a, b] = [root(first), root(row)]
    parents[Math.max(a, b)] = Math.min(a, b)
  })
  return parents.map((_, row) => root(row))
}

/** Room for a value for each group. The numbers of a part of the rows have gaps. */
export function groupTable(groups: Int32Array): Int32Array {
  let last = -1
  for (let row = 0; row < groups.length; row++) if (groups[row] > last) last = groups[row]
  return new Int32Array(last + 1)
}

export function groupSizes(groups: Int32Array): Int32Array {
  const sizes = groupTable(groups)
  for (let row = 0; row < groups.length; row++) sizes[groups[row]]++
  return sizes
}

export function countGroups(groups: Int32Array): number {
  return groupSizes(groups).reduce((count, size) => count + Math.sign(size), 0)
}

/** For each class, one of its rows from each group that has any. */
export function oneRowOfEachGroup(data: Labels, groups: Int32Array): Int32Array[] {
  const lastSeenIn = groupTable(groups).fill(-1)
  return rowsByClass(data).map((rows, label) =>
    rows.filter((row) => {
      const isFirst = lastSeenIn[groups[row]] !== label
      lastSeenIn[groups[row]] = label
      return isFirst
    }),
  )
}

/**
 * How often two rows of one group differ in class, over how often any two rows do: 0 with one
 * class to a group, and about 1 where groups say nothing. A plain share would take the groups of
 * any very imbalanced data for pure.
 */
export function classMixing(data: Labels, groups: Int32Array): number {
  const sizes = groupSizes(groups)
  const seen = groupTable(groups)
  let [agreeing, grouped, agreeingByChance] = [0, 0, 0]
  for (const rows of rowsByClass(data)) {
    seen.fill(0)
    for (const row of rows) {
      const others = sizes[groups[row]] - 1
      if (others === 0) continue
      grouped++
      agreeing += (2 * seen[groups[row]]++) / others
    }
    agreeingByChance += (rows.length / groups.length) * (rows.length / groups.length)
  }
  return grouped === 0 || agreeingByChance === 1
    ? 0
    : (1 - agreeing / grouped) / (1 - agreeingByChance)
}
