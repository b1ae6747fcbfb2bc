import { links, shortPacks, sortSpare } from '../workspace'
import { KEY_BIAS, lowestLane, PADDING, shortAddress } from './lists'
import { shortRows, shortWeights } from '../workspace'

let firstRow = 0
/** How many rows have gone each way since `startPartition`. */
export let leftCount = 0
let rightCount = 0
/** The nearest key on each side of the cut. */
export let keyBelow = 0
export let keyAbove = 0

export function startPartition(start: i32): void {
  firstRow = start
  leftCount = rightCount = 0
  keyBelow = KEY_BIAS
  keyAbove = PADDING
}

/** Parts the node's next list: left rows close up in place, and the others are set aside. */
export function partList(keys: usize, count: i32, cut: i32): void {
  const packs = shortPacks
  const rows = shortAddress(shortRows, firstRow + leftCount + rightCount)
  const toWeights = shortWeights - shortRows
  const rightRows = shortAddress(links, rightCount)
  const rightWeights = shortAddress(sortSpare, rightCount)
  const leftRows = shortAddress(shortRows, firstRow + leftCount)
  const end = shortAddress(rows, count)
  // Whole vectors are written, which may run over the next list's first rows.
  const nextRows = v128.load(end)
  const nextWeights = v128.load(end + toWeights)
  const limits = i16x8.splat((cut + 1) as i16)
  let below = i16x8.splat(-1)
  let above = below
  let left: usize = 0
  for (let at: usize = 0; at < (count as usize) << 1; at += 16) {
    const eight = v128.load(rows + at)
    const weight = v128.load(rows + toWeights + at)
    const key = v128.load(keys + at)
    // Without a sign, the distances that run the wrong way round are the longer ones.
    const distance = i16x8.sub(key, limits)
    above = i16x8.min_u(above, distance)
    below = i16x8.min_u(below, v128.not(distance))
    const lanes = i16x8.bitmask(i16x8.gt_s(limits, key))
    const leftOrder = v128.load(packs + ((lanes as usize) << 4))
    const rightOrder = v128.load(packs + (((lanes ^ 255) as usize) << 4))
    v128.store(leftRows + left, i8x16.relaxed_swizzle(eight, leftOrder))
    v128.store(leftRows + toWeights + left, i8x16.relaxed_swizzle(weight, leftOrder))
    v128.store(rightRows + at - left, i8x16.relaxed_swizzle(eight, rightOrder))
    v128.store(rightWeights + at - left, i8x16.relaxed_swizzle(weight, rightOrder))
    left += popcnt(lanes) << 1
  }
  v128.store(end, nextRows)
  v128.store(end + toWeights, nextWeights)
  leftCount += (left >> 1) as i32
  rightCount += count - ((left >> 1) as i32)
  keyBelow = max(keyBelow, cut - inline.always(shortestLane(below)))
  keyAbove = min(keyAbove, cut + 1 + inline.always(shortestLane(above)))
}

function shortestLane(distances: v128): i32 {
  return inline.always(lowestLane(v128.xor(distances, i16x8.splat(KEY_BIAS as i16)))) - KEY_BIAS
}

function copyShorts(target: usize, source: usize, count: i32): void {
  const end = shortAddress(target, count)
  const next = v128.load(end)
  for (let at: usize = 0; at < (count as usize) << 1; at += 16) {
    v128.store(target + at, v128.load(source + at))
  }
  v128.store(end, next)
}

/** Puts the rows that were set aside after the left ones. */
export function endPartition(): void {
  inline.always(copyShorts(shortAddress(shortRows, firstRow + leftCount), links, rightCount))
  inline.always(copyShorts(shortAddress(shortWeights, firstRow + leftCount), sortSpare, rightCount))
}
