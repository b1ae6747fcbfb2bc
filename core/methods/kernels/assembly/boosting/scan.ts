// Scans the thresholds of four numeric features at once. Each lane answers with its best: the bits
// of an f32 that rises with the gain, whose lowest byte is replaced by 255 less the last bin on the
// left. So one integer maximum keeps both, and gains within 0.003% of each other tie.
import { BIN_BYTES } from './sizes'
import { leafScore } from './newton-step'
import { l1, l2, maxStep, minLeafRows } from './workspace'

// V8 rebuilds a vector literal at each use, and keeps one that was loaded in a register.
const CONSTANTS = memory.data<i32>([-256, 1, 0x7fffffff])
const LEAST_DIVISOR = memory.data<f32>([1e-30])

/** The sums that lie left of every threshold: those of the missing cells, or none. */
function leftmost(quad: usize, offset: usize, missingGoLeft: bool): v128 {
  return missingGoLeft ? v128.load(quad + offset) : f32x4.splat(0)
}

/**
 * As if there were no L1 and no bound on the step, which can only lower a gain. With λ counted into
 * both curvatures, the gain then rises with (gₗ − g·hₗ / (hₗ + hᵣ))² / (hₗ·hᵣ).
 */
export function scanUnbounded(
  sums: usize,
  quad: usize,
  binCount: usize,
  missingGoLeft: bool,
): v128 {
  // Subtracting histograms can leave a curvature below zero.
  const nodeCurvature = max<f32>(load<f32>(sums, 4), 0)
  const bothCurvatures = nodeCurvature + 2 * <f32>l2
  const both = f32x4.splat(bothCurvatures)
  const slope = f32x4.splat(load<f32>(sums) / bothCurvatures)
  const halfOfRows = load<f32>(sums, 8) / 2
  const leeway = f32x4.splat(halfOfRows - <f32>minLeafRows)
  const highBytes = v128.load32_splat(CONSTANTS)
  const one = v128.load32_splat(CONSTANTS, 4)
  const magnitude = v128.load32_splat(CONSTANTS, 8)
  // Each side has at least λ, though a large sum rounds it away. Were that taken at its word, a
  // side of easy rows would seem to have no curvature, and its worthless split would beat any other.
  const leastDivisor = f32x4.splat(<f32>l2 * (nodeCurvature + <f32>l2))

  let gradient = leftmost(quad, 0, missingGoLeft)
  let curvature = f32x4.add(leftmost(quad, 16, missingGoLeft), f32x4.splat(<f32>l2))
  let excessRows = f32x4.sub(leftmost(quad, 32, missingGoLeft), f32x4.splat(halfOfRows))
  let code = i32x4.splat(255)
  let best = i32x4.splat(0)
  for (let at = quad + BIN_BYTES, end = quad + binCount * BIN_BYTES; at < end; at += BIN_BYTES) {
    gradient = f32x4.add(gradient, v128.load(at))
    curvature = f32x4.add(curvature, v128.load(at, 16))
    excessRows = f32x4.add(excessRows, v128.load(at, 32))
    code = i32x4.sub(code, one)
    const surplus = f32x4.sub(gradient, f32x4.mul(slope, curvature))
    const divisor = f32x4.pmax(f32x4.mul(curvature, f32x4.sub(both, curvature)), leastDivisor)
    const merit = f32x4.div(f32x4.mul(surplus, surplus), divisor)
    const allowed = f32x4.le(v128.and(excessRows, magnitude), leeway)
    best = i32x4.max_s(best, v128.or(v128.and(v128.and(merit, highBytes), allowed), code))
  }
  return best
}

/** `leafScore` for four leaves. */
function leafScores(gradient: v128, curvature: v128, l1s: v128, l2s: v128, maxSteps: v128): v128 {
  const slope = f32x4.pmax(f32x4.sub(f32x4.abs(gradient), l1s), f32x4.splat(0))
  const denominator = f32x4.add(f32x4.pmax(curvature, v128.load32_splat(LEAST_DIVISOR)), l2s)
  const step = f32x4.pmin(f32x4.div(slope, denominator), maxSteps)
  return f32x4.mul(step, f32x4.sub(f32x4.add(slope, slope), f32x4.mul(denominator, step)))
}

export function scanBounded(sums: usize, quad: usize, binCount: usize, missingGoLeft: bool): v128 {
  const totalGradient = v128.load32_splat(sums)
  const totalCurvature = v128.load32_splat(sums, 4)
  const unsplit = f32x4.splat(<f32>leafScore(load<f32>(sums), load<f32>(sums, 4)))
  const fewestRows = f32x4.splat(<f32>minLeafRows)
  const mostRows = f32x4.splat(load<f32>(sums, 8) - <f32>minLeafRows)
  const l1s = f32x4.splat(<f32>l1)
  const l2s = f32x4.splat(<f32>l2)
  const maxSteps = f32x4.splat(<f32>maxStep)

  let gradient = leftmost(quad, 0, missingGoLeft)
  let curvature = leftmost(quad, 16, missingGoLeft)
  let rows = leftmost(quad, 32, missingGoLeft)
  let best = i32x4.splat(0)
  for (let bin: usize = 1; bin < binCount; bin++) {
    const at = quad + bin * BIN_BYTES
    gradient = f32x4.add(gradient, v128.load(at))
    curvature = f32x4.add(curvature, v128.load(at, 16))
    rows = f32x4.add(rows, v128.load(at, 32))
    const otherGradient = f32x4.sub(totalGradient, gradient)
    const otherCurvature = f32x4.sub(totalCurvature, curvature)
    const scores = f32x4.add(
      leafScores(gradient, curvature, l1s, l2s, maxSteps),
      leafScores(otherGradient, otherCurvature, l1s, l2s, maxSteps),
    )
    const allowed = v128.and(f32x4.ge(rows, fewestRows), f32x4.le(rows, mostRows))
    const gain = v128.and(
      v128.and(f32x4.sub(scores, unsplit), v128.load32_splat(CONSTANTS)),
      allowed,
    )
    best = i32x4.max_s(best, v128.or(gain, i32x4.splat(255 - <i32>bin)))
  }
  return best
}
