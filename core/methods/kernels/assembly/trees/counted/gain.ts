// A tally is the weights of both classes in one number: in its low half that of the class with
// fewer rows in the node, and in its high half the other's.
import { twoClassGain } from '../scan'

/** Single precision only shortlists cuts. This is wider than its rounding errors. */
export const MARGIN: f32 = 0.99999

export let nodeTally = 0
/** It starts below 0 so that a cut that gains 0 is taken. */
export let bestGain: f64 = 0
/** Rows whose key is at most `bestCut` go left, and add up to `bestTally`. */
export let bestCut = 0
export let bestTally = 0
/** Whether the best cut is one of the current keys'. */
export let improved = false

export function tallyOf(few: i32, many: i32): i32 {
  return few | (many << 16)
}

export function fewOf(tally: i32): i32 {
  return tally & 0xffff
}

export function manyOf(tally: i32): i32 {
  return tally >>> 16
}

export function startTallies(tally: i32): void {
  nodeTally = tally
  bestGain = -1
}

export function startKeys(): void {
  improved = false
}

/** Of equally good cuts the first feature's stays, and within a feature the lowest that is tried. */
export function tryCut(cut: i32, left: i32): void {
  const gain = inline.always(
    twoClassGain(fewOf(left), manyOf(left), fewOf(nodeTally), manyOf(nodeTally)),
  )
  if (gain >= bestGain && (gain > bestGain || (improved && cut < bestCut))) {
    bestGain = gain
    bestCut = cut
    bestTally = left
    improved = true
  }
}

/** twoClassGain for four cuts, in single precision. The integer products are exact. */
export function roughGains(few: v128, many: v128, allFew: v128, allMany: v128): v128 {
  const excess = f32x4.convert_i32x4_s(i32x4.sub(i32x4.mul(many, allFew), i32x4.mul(few, allMany)))
  const left = f32x4.convert_i32x4_s(i32x4.add(few, many))
  const total = f32x4.convert_i32x4_s(i32x4.add(allFew, allMany))
  return f32x4.div(f32x4.mul(excess, excess), f32x4.mul(left, f32x4.sub(total, left)))
}
