// Passes over a part of one column. None is asked about no cells.
import { LARGEST } from './common'
import { cells, figures } from './workspace'

export * from './workspace'

/** The figures are the lowest and the highest value. A gap changes neither. Answers if there is one. */
export function widenExtent(count: usize): bool {
  store<f64>(cells + count * 8, load<f64>(cells))
  let gaps = f64x2.splat(0)
  let low = v128.load64_splat(figures)
  let high = v128.load64_splat(figures, 8)
  for (let at = cells, end = cells + count * 8; at < end; at += 16) {
    const pair = v128.load(at)
    low = f64x2.pmin(low, pair)
    high = f64x2.pmax(high, pair)
    gaps = v128.or(gaps, f64x2.ne(pair, pair))
  }
  store<f64>(figures, min(f64x2.extract_lane(low, 0), f64x2.extract_lane(low, 1)))
  store<f64>(figures, max(f64x2.extract_lane(high, 0), f64x2.extract_lane(high, 1)), 8)
  return v128.any_true(gaps)
}

/** Takes x to (x − origin) / (2 · halfUnit), within ±LARGEST. A gap stays one. */
function rescale(count: usize, origin: f64, halfUnit: f64): void {
  const half = f64x2.splat(0.5)
  const halfOrigin = f64x2.splat(origin / 2)
  const divisor = f64x2.splat(halfUnit)
  const lowest = f64x2.splat(-LARGEST)
  const highest = f64x2.splat(LARGEST)
  for (let at = cells, end = cells + count * 8; at < end; at += 16) {
    // In halves, because the gap between two finite numbers can overflow.
    const value = f64x2.div(f64x2.sub(f64x2.mul(v128.load(at), half), halfOrigin), divisor)
    v128.store(at, f64x2.pmin(f64x2.pmax(value, lowest), highest))
  }
}

/** Of the rescaled cells, the figures are Σ x, Σ (x − from) and Σ (x − from)², each in their order. */
export function addMoments(count: usize, origin: f64, halfUnit: f64, from: f64): void {
  rescale(count, origin, halfUnit)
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

function sum(count: usize): f64 {
  store<f64>(cells + count * 8, 0)
  let total = f64x2.splat(0)
  for (let at = cells, end = cells + count * 8; at < end; at += 16) {
    total = f64x2.add(total, v128.load(at))
  }
  return f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1)
}

/** A `nextHalfUnit` of 0 stands for no second rescaling. Answers the sum, which a gap makes NaN. */
export function rescaleInTurn(
  count: usize,
  origin: f64,
  halfUnit: f64,
  nextOrigin: f64,
  nextHalfUnit: f64,
): f64 {
  rescale(count, origin, halfUnit)
  if (nextHalfUnit !== 0) rescale(count, nextOrigin, nextHalfUnit)
  return sum(count)
}
