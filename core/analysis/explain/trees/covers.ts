import { indices } from '#core/base/math'
import { MISSING_CODE, type Column } from '#core/data/columns'
import type { Branch } from './branches'

/** With codes as numbers, and NaN in every missing cell. */
export function plainCells({ kind, values }: Column): Float64Array {
  if (kind === 'numeric') return values
  return new Float64Array(values).map((code) => (code === MISSING_CODE ? NaN : code))
}

export function mostCategories(features: Column[]): number {
  return features.reduce(
    (most, column) => Math.max(most, column.kind === 'nominal' ? column.categories.length : 0),
    1,
  )
}

/** The first `count` rows, each with the share of it that has come this far. */
interface Arrivals {
  rows: Int32Array
  parts: Float64Array
  count: number
}

/** For a tree, gives how many of the rows reach each of its leaves. */
export function coverCounter(features: Column[]): (branches: Branch[]) => number[] {
  // Of many inputs, the trees ask about few.
  const columns = new Array<Float64Array | undefined>(features.length)
  const count = features[0].values.length
  const marks = new Uint8Array(mostCategories(features))
  const byDepth: Arrivals[] = [
    { rows: indices(count), parts: new Float64Array(count).fill(1), count },
  ]

  function follow({ feature, above, upTo, listed, missing, depth }: Branch): number {
    const from = byDepth[depth - 1]
    if (!byDepth[depth] || byDepth[depth].rows.length < from.count) {
      const size = from.count
      byDepth[depth] = { rows: new Int32Array(size), parts: new Float64Array(size), count: 0 }
    }
    const { rows, parts } = byDepth[depth]
    const cells = (columns[feature] ??= plainCells(features[feature]))
    listed?.forEach((code) => (marks[code] = 1))
    let [passed, total] = [0, 0]
    // Arithmetic, because a branch on the outcome would be mispredicted half the time.
    for (let at = 0; at < from.count; at++) {
      const row = from.rows[at]
      let part = missing
      if (!Number.isNaN(cells[row])) {
        const cell = listed ? marks[cells[row]] : cells[row]
        part = +(cell > above) & +(cell <= upTo)
      }
      rows[passed] = row
      total += parts[passed] = part * from.parts[at]
      passed += +(part > 0)
    }
    listed?.forEach((code) => (marks[code] = 0))
    byDepth[depth].count = passed
    return total
  }

  return (branches) => {
    const covers: number[] = []
    for (const branch of branches) {
      const total = follow(branch)
      if (branch.leaf) covers.push(total)
    }
    return covers
  }
}
