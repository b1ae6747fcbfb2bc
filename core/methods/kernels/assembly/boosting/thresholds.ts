import {
  leftCurvature,
  leftGradient,
  leftRows,
  propose,
  rightCurvature,
  rightGradient,
} from './candidate'
import { binCountOf, binsOf, rowsIn } from './histogram'
import { BIN_BYTES } from './sizes'
import { newtonStep } from './newton-step'
import { flipBin, RIGHT_BINS } from './node'
import { scanBounded, scanUnbounded } from './scan'
import { featureUses, l1, l2, lastBins, maxStep, quadCount } from './workspace'

const NUMERIC = 1
const LANES = memory.data(16, 16)
/** With less, the unbounded scan would divide rounding by rounding. */
const LEAST_SAFE_L2: f64 = 1e-3

/** feature · 512 + (missing go left) · 256 + the last bin on the left, or −1 if nothing gains. */
function bestCode(histogram: usize, isBounded: bool): i32 {
  let best = 0
  let code = -1
  for (let quad: usize = 0; quad < quadCount; quad++) {
    const uses = featureUses + (quad << 2)
    if (!(load<u32>(uses) & (NUMERIC * 0x01010101))) continue
    const first = binsOf(histogram, quad << 2)
    const directions = v128.any_true(v128.load(first, 32)) ? 2 : 1
    for (let missingLeft = 0; missingLeft < directions; missingLeft++) {
      const lanes = isBounded
        ? scanBounded(histogram, first, binCountOf(quad), missingLeft > 0)
        : scanUnbounded(histogram, first, binCountOf(quad), missingLeft > 0)
      v128.store(LANES, lanes)
      for (let lane: usize = 0; lane < 4; lane++) {
        const own = load<i32>(LANES + (lane << 2))
        if (load<u8>(uses + lane) !== NUMERIC || own >> 8 <= best) continue
        best = own >> 8
        code = ((<i32>((quad << 2) + lane)) << 9) | (missingLeft << 8) | (~own & 255)
      }
    }
  }
  return code
}

/** Sums the side with fewer bins, which tends to be the smaller and so suffers most from rounding. */
function proposeCode(histogram: usize, code: i32): void {
  const feature = <usize>(code >> 9)
  const own = binsOf(histogram, feature)
  const lastLeft = <usize>(code & 255)
  const lastBin = <usize>load<u8>(lastBins + feature)
  const isLeft = lastLeft <= lastBin >> 1
  const hasMissing = isLeft === ((code & 256) !== 0)
  let gradient: f32 = hasMissing ? load<f32>(own) : 0
  let curvature: f32 = hasMissing ? load<f32>(own, 16) : 0
  let rows: f32 = hasMissing ? load<f32>(own, 32) : 0
  const last = own + (isLeft ? lastLeft : lastBin) * BIN_BYTES
  for (let at = own + (isLeft ? 1 : lastLeft + 1) * BIN_BYTES; at <= last; at += BIN_BYTES) {
    gradient += load<f32>(at)
    curvature += load<f32>(at, 16)
    rows += load<f32>(at, 32)
  }
  propose(feature, histogram, isLeft, gradient, curvature, rows)
}

function mark(histogram: usize, code: i32, node: usize): void {
  const own = binsOf(histogram, code >> 9)
  const lastBin = <i32>load<u8>(lastBins + (code >> 9))
  let lastLeft = min(code & 255, lastBin)
  let firstRight = lastLeft + 1
  while (lastLeft > 0 && rowsIn(own, lastLeft) === 0) lastLeft--
  while (firstRight <= lastBin && rowsIn(own, firstRight) === 0) firstRight++
  // Midway across the bins that the node has no rows in, unless one side is the missing cells.
  let boundary = (lastLeft + firstRight + 1) >> 1
  if (firstRight > lastBin) boundary = firstRight
  else if (lastLeft === 0) boundary = 1

  for (let word = 0; word < 8; word++) {
    const leftBits = max(0, boundary - word * 32)
    store<i32>(node + (word << 2), leftBits >= 32 ? 0 : -1 << leftBits, RIGHT_BINS)
  }
  const isRightLarger = 2 * leftRows < i32(load<f32>(histogram, 8))
  if (rowsIn(own, 0) > 0 ? (code & 256) === 0 : isRightLarger) flipBin(node, 0)
}

function isAtBound(gradient: f64, curvature: f64): bool {
  return abs(newtonStep(gradient, curvature)) >= maxStep
}

/** Proposes the best threshold of any numeric feature, and marks its bins. False if none gains. */
export function proposeThreshold(histogram: usize, node: usize): bool {
  let code = -1
  if (l1 === 0 && l2 >= LEAST_SAFE_L2) {
    code = bestCode(histogram, false)
    if (code < 0) return false
    proposeCode(histogram, code)
  }
  // If the bound leaves the unbounded winner as it is, it is also the best of the bounded splits.
  if (
    code < 0 ||
    isAtBound(leftGradient, leftCurvature) ||
    isAtBound(rightGradient, rightCurvature)
  ) {
    code = bestCode(histogram, true)
    if (code < 0) return false
    proposeCode(histogram, code)
  }
  mark(histogram, code, node)
  return true
}
