import { decay, logOnePlus } from './elementary'
import { LOSS_BLOCK_BYTES } from './sizes'

// Several short loops over a block that stays in the cache run about twice as fast as one long
// loop, whose steps all wait for each other. `scratch` holds a block of each of these:
/** e^-|score|. p and q both come from it, so that neither is ever 1 minus the other. */
const SMALLS: usize = 0
/** ln(1 + e^-|score|). */
const LOG_NORMALISERS: usize = LOSS_BLOCK_BYTES
/** q^γ. */
const POWERS: usize = 2 * LOSS_BLOCK_BYTES

const ONE = memory.data<f32>([1])
const SIGN_BIT = memory.data<f32>([-0.0])

function sumOfLanes(lanes: v128): f64 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1))
  return <f64>f32x4.extract_lane(halves, 0) + <f64>f32x4.extract_lane(halves, 1)
}

/** At γ = 0. */
function logLossBlock(
  scores: usize,
  signedWeights: usize,
  pairs: usize,
  bytes: usize,
  scratch: usize,
): f64 {
  const one = v128.load32_splat(ONE)
  const signBit = v128.load32_splat(SIGN_BIT)
  let total = f32x4.splat(0)
  for (let at: usize = 0; at < bytes; at += 16, pairs += 32) {
    const signedWeight = v128.load(signedWeights + at)
    const score = v128.load(scores + at)
    const weight = v128.andnot(signedWeight, signBit)
    const isWrong = i32x4.shr_s(v128.xor(score, signedWeight), 31)
    const small = v128.load(scratch + at, SMALLS)
    const large = f32x4.div(one, f32x4.add(one, small))
    const q = f32x4.mul(large, i32x4.max_s(small, v128.and(one, isWrong)))
    const gradient = f32x4.mul(v128.xor(signedWeight, signBit), q)
    const curvature = f32x4.mul(f32x4.mul(weight, small), f32x4.mul(large, large))
    v128.store(pairs, v128.shuffle<f32>(gradient, curvature, 0, 4, 1, 5))
    v128.store(pairs, v128.shuffle<f32>(gradient, curvature, 2, 6, 3, 7), 16)
    const shortfall = v128.and(v128.andnot(score, signBit), isWrong)
    const minusLnP = f32x4.add(shortfall, v128.load(scratch + at, LOG_NORMALISERS))
    total = f32x4.add(total, f32x4.mul(weight, minusLnP))
  }
  return sumOfLanes(total)
}

function fillPowers(
  scores: usize,
  signedWeights: usize,
  bytes: usize,
  gamma: f32,
  scratch: usize,
): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const score = v128.load(scores + at)
    const isWrong = i32x4.shr_s(v128.xor(score, v128.load(signedWeights + at)), 31)
    const lead = v128.andnot(f32x4.abs(score), isWrong)
    v128.store(scratch + at, f32x4.add(lead, v128.load(scratch + at, LOG_NORMALISERS)), POWERS)
  }
  decay(scratch + POWERS, scratch + POWERS, bytes, gamma)
}

function focalBlock(
  scores: usize,
  signedWeights: usize,
  pairs: usize,
  bytes: usize,
  gammaValue: f32,
  scratch: usize,
): f64 {
  // q^γ takes an exponential, except at the values of γ that are used most.
  const plainPower = gammaValue === 1 || gammaValue === 2 ? <i32>gammaValue : 0
  if (!plainPower) fillPowers(scores, signedWeights, bytes, gammaValue, scratch)
  const one = v128.load32_splat(ONE)
  const signBit = v128.load32_splat(SIGN_BIT)
  const gamma = f32x4.splat(gammaValue)
  const gammaPlusOne = f32x4.splat(gammaValue + 1)
  let total = f32x4.splat(0)
  for (let at: usize = 0; at < bytes; at += 16, pairs += 32) {
    const signedWeight = v128.load(signedWeights + at)
    const score = v128.load(scores + at)
    const isWrong = i32x4.shr_s(v128.xor(score, signedWeight), 31)
    const small = v128.load(scratch + at, SMALLS)
    const large = f32x4.div(one, f32x4.add(one, small))
    const lesser = f32x4.mul(small, large)
    const swap = v128.and(v128.xor(large, lesser), isWrong)
    const p = v128.xor(large, swap)
    const q = v128.xor(lesser, swap)
    const shortfall = v128.and(v128.andnot(score, signBit), isWrong)
    const minusLnP = f32x4.add(shortfall, v128.load(scratch + at, LOG_NORMALISERS))

    let power = q
    if (plainPower === 2) power = f32x4.mul(q, q)
    else if (!plainPower) power = v128.load(scratch + at, POWERS)
    const signedFocus = f32x4.mul(signedWeight, power)
    const focus = v128.andnot(signedFocus, signBit)

    const surprise = f32x4.mul(gamma, minusLnP)
    const descent = f32x4.add(q, f32x4.mul(surprise, p))
    const bend = f32x4.add(
      f32x4.mul(q, f32x4.sub(gammaPlusOne, surprise)),
      f32x4.mul(gamma, descent),
    )
    const gradient = f32x4.mul(v128.xor(signedFocus, signBit), descent)
    // The Hessian is negative for hard rows; max(h, |g|·p) never is, and equals h at γ = 0.
    const curvature = f32x4.mul(f32x4.mul(focus, p), f32x4.pmax(bend, descent))
    v128.store(pairs, v128.shuffle<f32>(gradient, curvature, 0, 4, 1, 5))
    v128.store(pairs, v128.shuffle<f32>(gradient, curvature, 2, 6, 3, 7), 16)
    total = f32x4.add(total, f32x4.mul(focus, minusLnP))
  }
  return sumOfLanes(total)
}

/**
 * Writes each row's (gradient, curvature) to `pairs` and returns the summed loss. A row's weight
 * is negative for the negative class, and zero in the padding. `scratch` has room for three blocks.
 */
export function focalGradients(
  scores: usize,
  signedWeights: usize,
  pairs: usize,
  paddedRows: i32,
  gamma: f32,
  scratch: usize,
): f64 {
  let loss: f64 = 0
  for (let at: usize = 0, end = (<usize>paddedRows) << 2; at < end; at += LOSS_BLOCK_BYTES) {
    const bytes = min<usize>(LOSS_BLOCK_BYTES, end - at)
    decay(scores + at, scratch + SMALLS, bytes, 1)
    logOnePlus(scratch + SMALLS, scratch + LOG_NORMALISERS, bytes)
    loss +=
      gamma === 0
        ? logLossBlock(scores + at, signedWeights + at, pairs + (at << 1), bytes, scratch)
        : focalBlock(scores + at, signedWeights + at, pairs + (at << 1), bytes, gamma, scratch)
  }
  return loss
}
