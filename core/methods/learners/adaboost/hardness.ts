import type { Random } from '#core/base/random'
import type { ClassTarget } from '#core/methods/samplers/targets'
import { drawRows } from './samples'

interface Bin {
  rows: number[]
  totalHardness: number
}

/** Enough terms of Lambert's continued fraction for full precision up to a right angle. */
const TANGENT_TERMS = 12

/** tan(π/2 · progress), in plain arithmetic because Math.tan may differ between engines. */
export function selfPacedFactor(progress: number): number {
  const angle = (Math.PI / 2) * progress
  let divisor = 2 * TANGENT_TERMS + 1
  for (let term = TANGENT_TERMS; term > 0; term--)
    divisor = 2 * term - 1 - (angle * angle) / divisor
  return angle / divisor
}

/** Cuts the rows' range of hardness into equal parts, and returns those that hold any row. */
function binsOf(rows: Int32Array, hardness: Float64Array, binCount: number): Bin[] {
  let low = Infinity
  let high = -Infinity
  for (const row of rows) {
    low = Math.min(low, hardness[row])
    high = Math.max(high, hardness[row])
  }
  const bins = Array.from({ length: binCount }, (): Bin => ({ rows: [], totalHardness: 0 }))
  for (const row of rows) {
    const position = high > low ? (hardness[row] - low) / (high - low) : 0
    const bin = bins[Math.min(Math.floor(position * binCount), binCount - 1)]
    bin.rows.push(row)
    bin.totalHardness += hardness[row]
  }
  return bins.filter((bin) => bin.rows.length > 0)
}

/** Shares out `places` in proportion to `weights` (Sainte-Laguë), within each one's capacity. */
function apportion(places: number, weights: number[], capacities: number[]): number[] {
  const quotas = weights.map(() => 0)
  for (let place = 0; place < places; place++) {
    let next = 0
    let strongest = -1
    for (let bin = 0; bin < weights.length; bin++) {
      const claim = weights[bin] / (2 * quotas[bin] + 1)
      if (quotas[bin] === capacities[bin] || claim <= strongest) continue
      next = bin
      strongest = claim
    }
    quotas[next]++
  }
  return quotas
}

/** Draws from each bin in proportion to 1 / (its mean hardness + `factor`). */
export function drawByHardness(
  { rows, size }: ClassTarget,
  hardness: Float64Array,
  { binCount, factor }: { binCount: number; factor: number },
  random: Random,
): number[] {
  const bins = binsOf(rows, hardness, binCount)
  const quotas = apportion(
    size,
    bins.map((bin) => 1 / (bin.totalHardness / bin.rows.length + factor)),
    bins.map((bin) => bin.rows.length),
  )
  return bins.flatMap((bin, at) => [...drawRows(Int32Array.from(bin.rows), quotas[at], random)])
}
