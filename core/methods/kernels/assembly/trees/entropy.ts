// AssemblyScript compiles its own log into the kernel, so it gives the same bits on every engine.
import { real, setReal } from './arrays'
import { classCount, cornerWeights } from './workspace'

/** With more classes than this in a group, trying its rows costs less than trying its corners. */
const MOST_CORNER_CLASSES = 4

function term(weight: f64, side: f64, share: f64): f64 {
  return weight > 0 ? weight * Math.log(weight / (side * share)) : 0
}

/** The fall in entropy from a cut with these class weights on its left. NaN if a side is empty. */
export function entropyGain(weights: usize, totals: usize, totalWeight: f64): f64 {
  let left: f64 = 0
  for (let label = 0; label < classCount; label++) left += real(weights, label)
  if (left === 0 || left === totalWeight) return NaN
  let gain: f64 = 0
  for (let label = 0; label < classCount; label++) {
    const own = real(weights, label)
    const total = real(totals, label)
    const share = total / totalWeight
    gain += term(own, left, share) + term(total - own, totalWeight - left, share)
  }
  return gain / totalWeight
}

/**
 * Whether a cut inside a group could gain more than `best`, given the class weights to the left of
 * its two ends. The gain is convex, so it peaks at a corner, where each class is all on one side.
 */
export function entropyMayExceed(
  before: usize,
  after: usize,
  totals: usize,
  totalWeight: f64,
  best: f64,
): bool {
  let present = 0
  for (let label = 0; label < classCount; label++) {
    present += i32(real(after, label) > real(before, label))
  }
  if (present > MOST_CORNER_CLASSES) return true
  // The first and last corners are the group's ends, which have been tried.
  for (let corner = 1; corner < (1 << present) - 1; corner++) {
    for (let label = 0, sides = corner; label < classCount; label++) {
      setReal(cornerWeights, label, real(sides & 1 ? after : before, label))
      sides >>= i32(real(after, label) > real(before, label))
    }
    if (entropyGain(cornerWeights, totals, totalWeight) > best) return true
  }
  return false
}
