// A table has a line of class weights for each group of rows. Weights are whole numbers, so their
// sums and differences are exact. With l the class weights left of a cut, t the node's, and L and
// T their sums, the fall in Gini impurity is in proportion to Σ (l·T − t·L)² / (L·(T − L)).
// A cut with an empty side gains NaN, and so loses every comparison.
import { addReal, real, realAddress, setReal } from './arrays'
import { classCount, cornerWeights, usesEntropy } from './workspace'

let totals: usize = 0
let totalWeight: f64 = 0
/** The best gain so far in this node. It starts below 0 so that a cut that gains 0 is taken. */
let bestGain: f64 = 0

export function line(table: usize, index: i32): usize {
  return realAddress(table, index * classCount)
}

function sum(weights: usize): f64 {
  let total: f64 = 0
  for (let label = 0; label < classCount; label++) total += real(weights, label)
  return total
}

export function startNode(classWeights: usize): void {
  totals = classWeights
  totalWeight = sum(classWeights)
  bestGain = -1
}

/** The two classes' terms are equal, so one will do. */
export function twoClassGain(left0: f64, left1: f64, total0: f64, total1: f64): f64 {
  const excess = left1 * total0 - left0 * total1
  const left = left0 + left1
  return (excess * excess) / (left * (total0 + total1 - left))
}

function scanTwoClasses(table: usize, groups: i32): i32 {
  const total0 = real(totals, 0)
  const total1 = real(totals, 1)
  let left = v128.load(table)
  let best = bestGain
  let bestLine = 0
  for (let index = 1; index <= groups; index++) {
    const address = table + ((index as usize) << 4)
    left = f64x2.add(left, v128.load(address))
    v128.store(address, left)
    const gain = inline.always(
      twoClassGain(f64x2.extract_lane(left, 0), f64x2.extract_lane(left, 1), total0, total1),
    )
    if (gain > best) {
      best = gain
      bestLine = index
    }
  }
  bestGain = best
  return bestLine
}

function giniGain(weights: usize): f64 {
  const left = sum(weights)
  let squares: f64 = 0
  for (let label = 0; label < classCount; label++) {
    const excess = real(weights, label) * totalWeight - real(totals, label) * left
    squares += excess * excess
  }
  return squares / (left * (totalWeight - left))
}

function scanAnyClasses(table: usize, groups: i32): i32 {
  let bestLine = 0
  for (let index = 1; index <= groups; index++) {
    const weights = line(table, index)
    const previous = line(table, index - 1)
    for (let label = 0; label < classCount; label++) addReal(weights, label, real(previous, label))
    const gain = usesEntropy ? entropyGain(weights) : inline.always(giniGain(weights))
    if (gain > bestGain) {
      bestGain = gain
      bestLine = index
    }
  }
  return bestLine
}

/**
 * Turns lines 1 to `groups` into running sums on top of line 0, and tries the cut after each.
 * Returns the line of a new best cut, or 0.
 */
export function scanTable(table: usize, groups: i32): i32 {
  if (classCount === 2 && !usesEntropy) return scanTwoClasses(table, groups)
  return scanAnyClasses(table, groups)
}

/** The gain is convex, so it peaks where all of one class in the group comes before the other. */
function nextOfTwoClasses(table: usize, from: i32, end: i32, step: i32): i32 {
  const total0 = v128.load64_splat(totals)
  const total1 = v128.load64_splat(totals, 8)
  const total = f64x2.splat(totalWeight)
  const best = f64x2.splat(bestGain)
  for (let group = from; group !== end; group += step) {
    const before = v128.load(table + ((group as usize) << 4))
    const after = v128.load(table + ((group as usize) << 4), 16)
    // twoClassGain, with one of the two orders in each lane.
    const left0 = f64x2.shuffle(before, after, 0, 2)
    const left1 = f64x2.shuffle(after, before, 1, 3)
    const excess = f64x2.sub(f64x2.mul(left1, total0), f64x2.mul(left0, total1))
    const left = f64x2.add(left0, left1)
    const gain = f64x2.div(f64x2.mul(excess, excess), f64x2.mul(left, f64x2.sub(total, left)))
    if (v128.any_true(f64x2.gt(gain, best))) return group
  }
  return end
}

/** Each class's largest possible term, over the smallest possible divisor. */
function giniMayImprove(before: usize, after: usize): bool {
  const least = sum(before)
  const most = sum(after)
  let squares: f64 = 0
  for (let label = 0; label < classCount; label++) {
    const total = real(totals, label)
    const others = totalWeight - total
    const high = real(after, label) * others - (least - real(before, label)) * total
    const low = real(before, label) * others - (most - real(after, label)) * total
    squares += max(high * high, low * low)
  }
  return squares / min(least * (totalWeight - least), most * (totalWeight - most)) > bestGain
}

function mayImprove(before: usize, after: usize): bool {
  if (usesEntropy) return entropyMayExceed(before, after)
  return giniMayImprove(before, after)
}

/**
 * Walks a scanned table's groups, counted from 0, by steps of 1 or −1. Returns the first inside
 * which a cut could beat the best so far, or `to + step` if there is none.
 */
export function nextPromising(table: usize, from: i32, to: i32, step: i32): i32 {
  const end = to + step
  if (classCount === 2 && !usesEntropy) return nextOfTwoClasses(table, from, end, step)
  let group = from
  while (group !== end && !mayImprove(line(table, group), line(table, group + 1))) {
    group += step
  }
  return group
}

/** With more classes than this in a group, trying its rows costs less than trying its corners. */
const MOST_CORNER_CLASSES = 4

/** AssemblyScript compiles its own log into the kernel, so it gives the same bits on every engine. */
function entropyTerm(weight: f64, side: f64, share: f64): f64 {
  return weight > 0 ? weight * Math.log(weight / (side * share)) : 0
}

/** The fall in entropy from a cut with these class weights on its left. NaN if a side is empty. */
function entropyGain(weights: usize): f64 {
  let left: f64 = 0
  for (let label = 0; label < classCount; label++) left += real(weights, label)
  if (left === 0 || left === totalWeight) return NaN
  let gain: f64 = 0
  for (let label = 0; label < classCount; label++) {
    const own = real(weights, label)
    const total = real(totals, label)
    const share = total / totalWeight
    gain += entropyTerm(own, left, share) + entropyTerm(total - own, totalWeight - left, share)
  }
  return gain / totalWeight
}

/**
 * Whether a cut inside a group could gain more than the best so far, given the class weights to the left of
 * its two ends. The gain is convex, so it peaks at a corner, where each class is all on one side.
 */
function entropyMayExceed(before: usize, after: usize): bool {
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
    if (entropyGain(cornerWeights) > bestGain) return true
  }
  return false
}
