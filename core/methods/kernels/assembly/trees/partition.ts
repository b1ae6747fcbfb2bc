import { fourInts, int, intAddress, setInt } from './arrays'
import { lanePacks, links } from './workspace'

const ALL_LANES = 15

/** For each set of lanes, works out the byte order that moves them to the front of a vector. */
export function preparePartition(): void {
  for (let lanes = 0; lanes <= ALL_LANES; lanes++) {
    for (let lane = 0, place = 4 * lanes; lane < 4; lane++) {
      if (lanes & (1 << lane)) setInt(lanePacks, place++, 0x03020100 + lane * 0x04040404)
    }
  }
}

/** Moves the left child's rows to the front and counts them. Rows stay in order, for the cache. */
export function partition(rows: usize, keys: usize, count: i32, cut: i32): i32 {
  const rightRows = links
  const packs = lanePacks
  const limits = i32x4.splat(cut + 1)
  let left = 0
  let index = 0
  // Both sides get a whole vector each time, and the next one overwrites what did not belong.
  for (; index + 4 <= count; index += 4) {
    const four = fourInts(rows, index)
    const leftLanes = i32x4.bitmask(i32x4.gt_s(limits, fourInts(keys, index)))
    const leftFour = i8x16.swizzle(four, fourInts(packs, 4 * leftLanes))
    const rightFour = i8x16.swizzle(four, fourInts(packs, 4 * (leftLanes ^ ALL_LANES)))
    v128.store(intAddress(rows, left), leftFour)
    v128.store(intAddress(rightRows, index - left), rightFour)
    left += popcnt(leftLanes)
  }
  for (; index < count; index++) {
    const row = int(rows, index)
    setInt(rows, left, row)
    setInt(rightRows, index - left, row)
    left += i32(int(keys, index) <= cut)
  }
  memory.copy(intAddress(rows, left), rightRows, ((count - left) as usize) << 2)
  return left
}
