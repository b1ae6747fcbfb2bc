// Passes over a part of one column. None is asked about no cells.
import { cells, figures } from './workspace'

export * from './workspace'

/** The figures are the lowest and the highest value. A gap changes neither. */
export function widenExtent(count: usize): void {
  store<f64>(cells + count * 8, NaN)
  let low = v128.load64_splat(figures)
  let high = v128.load64_splat(figures, 8)
  for (let at = cells, end = cells + count * 8; at < end; at += 16) {
    low = f64x2.pmin(low, v128.load(at))
    high = f64x2.pmax(high, v128.load(at))
  }
  store<f64>(figures, min(f64x2.extract_lane(low, 0), f64x2.extract_lane(low, 1)))
  store<f64>(figures, max(f64x2.extract_lane(high, 0), f64x2.extract_lane(high, 1)), 8)
}

/** Takes x to (x − origin) / (2 · halfUnit), within ±largest. A gap stays one. */
export function rescale(count: usize, origin: f64, halfUnit: f64, largest: f64): void {
  const half = f64x2.splat(0.5)
  const halfOrigin = f64x2.splat(origin / 2)
  const divisor = f64x2.splat(halfUnit)
  const lowest = f64x2.splat(-largest)
  const highest = f64x2.splat(largest)
  for (let at = cells, end = cells + count * 8; at < end; at += 16) {
    // In halves, because the gap between two finite numbers can overflow.
    const value = f64x2.div(f64x2.sub(f64x2.mul(v128.load(at), half), halfOrigin), divisor)
    v128.store(at, f64x2.pmin(f64x2.pmax(value, lowest), highest))
  }
}

/** The figures are Σ x, Σ (x − from) and Σ (x − from)², each in the order of the cells. */
export function addMoments(count: usize, from: f64): void {
  let total = load<f64>(figures)
  let offsets = load<f64>(figures, 8)
  let squares = load<f64>(figures, 16)
  for (let at = cells, end = cells + count * 8; at < end; at += 8) {
    const value = load<f64>(at)
    total += value
    offsets += value - from
    squares += (value - from) * (value - from)
  }
  store<f64>(figures, total)
  store<f64>(figures, offsets, 8)
  store<f64>(figures, squares, 16)
}

export function sum(count: usize): f64 {
  store<f64>(cells + count * 8, 0)
  let total = f64x2.splat(0)
  for (let at = cells, end = cells + count * 8; at < end; at += 16) {
    total = f64x2.add(total, v128.load(at))
  }
  return f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1)
}
