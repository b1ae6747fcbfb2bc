import { centralRow } from './central-row'
import { squaredDistance } from './distance'
import type { Points } from './points'

/** Covers rounding, so that a bound is never below the distance that it bounds. */
const SLACK = 1 + 1e-9

/**
 * The squared distances from each of `queries` to its `k` farthest `candidates`, ascending. The
 * candidates are tried from the rim inward, until the triangle inequality rules out the rest.
 */
export function farthestDistances(
  points: Points,
  candidates: Int32Array,
  queries: Int32Array,
  k: number,
): Float64Array {
  const centre = centralRow(points, candidates)
  const radiusOf = (row: number): number => Math.sqrt(squaredDistance(points, row, centre))
  const inward = Array.from(candidates, (row) => ({ row, radius: radiusOf(row) })).sort(
    (a, b) => b.radius - a.radius || 0,
  )
  const found = new Float64Array(queries.length * k)
  queries.forEach((query, index) => {
    const first = index * k
    const reach = radiusOf(query)
    for (const { row, radius } of inward) {
      if ((reach + radius) * (reach + radius) * SLACK < found[first]) break
      const distance = squaredDistance(points, query, row)
      if (distance <= found[first]) continue
      let slot = first
      for (; slot + 1 < first + k && found[slot + 1] < distance; slot++)
        found[slot] = found[slot + 1]
      found[slot] = distance
    }
  })
  return found
}
