export interface Ranking {
  /** From 1 for the smallest value. Equal values share the mean of their ranks. */
  ranks: number[]
  /** Σ (t³ − t) over the groups of t equal values: 0 without ties. */
  tieTerm: number
}

/** Far above the rounding error of a mean or a difference, and far below any written digit. */
const NOISE = 1e-12

/** Whether a gap between numbers of this size is only rounding error. It holds in any unit. */
export function isNoise(gap: number, size: number): boolean {
  return Math.abs(gap) <= NOISE * Math.abs(size)
}

/** A value's `size` is that of the numbers that it was worked out from. */
export function rank(values: number[], sizes: number[] = values): Ranking {
  const tie = (a: number, b: number): boolean =>
    isNoise(values[a] - values[b], Math.max(Math.abs(sizes[a]), Math.abs(sizes[b])))
  const order = [...values.keys()].sort((a, b) => values[a] - values[b])
  const ranks = values.map(() => 0)
  let tieTerm = 0
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && tie(order[end], order[start])) end++
    for (let at = start; at < end; at++) ranks[order[at]] = (start + 1 + end) / 2
    const size = end - start
    tieTerm += size * (size * size - 1)
  }
  return { ranks, tieTerm }
}
