import type { Box } from './figure'

const TUKEY_REACH = 1.5

/** Linear between the two nearest of the ascending values, as NumPy's default is. */
function quantile(sorted: number[], share: number): number {
  const place = share * (sorted.length - 1)
  const below = sorted[Math.floor(place)]
  return below + (place % 1) * (sorted[Math.ceil(place)] - below)
}

/** A whisker ends at the last value within 1.5 box lengths of the box. Of no values, all is NaN. */
export function boxOf(values: number[]): Omit<Box, 'label' | 'style'> {
  const sorted = values.toSorted((a, b) => a - b)
  const [q1, median, q3] = [0.25, 0.5, 0.75].map((share) => quantile(sorted, share))
  const reach = TUKEY_REACH * (q3 - q1)
  const isInside = (value: number): boolean => value >= q1 - reach && value <= q3 + reach
  const inside = sorted.filter(isInside)
  return {
    low: Math.min(q1, inside.at(0) ?? q1),
    q1,
    median,
    q3,
    high: Math.max(q3, inside.at(-1) ?? q3),
    outliers: sorted.filter((value) => !isInside(value)),
  }
}
