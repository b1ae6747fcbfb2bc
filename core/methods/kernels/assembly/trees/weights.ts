import { real, setReal } from './arrays'
import { rowCount, rowWeights } from './workspace'

/** The largest power of two that is not above `value`, which is positive. */
function magnitudeOf(value: f64): f64 {
  let magnitude: f64 = 1
  while (value >= 2 * magnitude) magnitude *= 2
  while (value < magnitude) magnitude /= 2
  return magnitude
}

/**
 * Scales `rowWeights` by a power of two and rounds them up to whole numbers, so that every sum over
 * a sample is exact: no rounding can then make a pure node look mixed or a light child look empty.
 * False unless they are finite, not negative and not all 0.
 */
export function makeWeightsWhole(): bool {
  const weights = rowWeights
  const rows = rowCount
  let heaviest: f64 = 0
  for (let row = 0; row < rows; row++) {
    const weight = real(weights, row)
    if (!(weight >= 0)) return false
    if (weight > heaviest) heaviest = weight
  }
  if (heaviest === 0 || heaviest === Infinity) return false
  // Two factors, because for very light rows their product would overflow.
  const magnitude = magnitudeOf(heaviest)
  // Each weight is below two units, and the total must stay below 2⁵².
  const units = f64(u64(1) << (19 + clz(rows)))
  for (let row = 0; row < rows; row++) {
    setReal(weights, row, ceil((real(weights, row) / magnitude) * units))
  }
  return true
}
