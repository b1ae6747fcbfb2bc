// A key's bucket is (key − low) >> shift. A bucket has a line of class weights and, if it may
// have to be opened, a list of its rows that runs through `links`.
import { addAt, addReal, fourInts, int, intAddress, real, realAddress, setInt } from './arrays'
import { classCount, links, localLabels, localWeights } from './workspace'

export const FEWEST_BUCKET_BITS = 4
export const MOST_BUCKET_BITS = 8
const ROWS_PER_BUCKET_BITS = 4

/** The shift that suits `count` keys, the highest of which is `span` above the lowest. */
export function bucketShift(span: i32, count: i32): i32 {
  const wanted = 32 - clz(count) - ROWS_PER_BUCKET_BITS
  return max(0, 32 - clz(span) - min(max(wanted, FEWEST_BUCKET_BITS), MOST_BUCKET_BITS))
}

export function addToBucket(weights: usize, bucket: i32, index: i32): void {
  addReal(weights, bucket * classCount + int(localLabels, index), real(localWeights, index))
}

export function linkToBucket(heads: usize, bucket: i32, index: i32): void {
  setInt(links, index, int(heads, bucket))
  setInt(heads, bucket, index)
}

/** Adds each row's weight to the number at its target address. */
function addWeights(targets: usize, weights: usize, count: i32): void {
  let index = 0
  // Reading four addresses before the first store lets the processor overlap the additions.
  for (; index + 4 <= count; index += 4) {
    const from = realAddress(weights, index)
    const to = intAddress(targets, index)
    const first = load<u32>(to)
    const second = load<u32>(to, 4)
    const third = load<u32>(to, 8)
    const fourth = load<u32>(to, 12)
    addAt(first, load<f64>(from))
    addAt(second, load<f64>(from, 8))
    addAt(third, load<f64>(from, 16))
    addAt(fourth, load<f64>(from, 24))
  }
  for (; index < count; index++) addAt(int(targets, index), real(weights, index))
}

/** addToBucket for all the node's rows. It borrows `links`, as there are no lists yet. */
export function addAllToBuckets(
  weights: usize,
  keys: usize,
  count: i32,
  low: i32,
  shift: i32,
): void {
  // The compiler would read these globals again after every store.
  const labels = localLabels
  const targets = links
  const classes = i32x4.splat(classCount)
  const start = i32x4.splat(weights as i32)
  for (let index = 0; index < count; index += 4) {
    const buckets = i32x4.shr_u(i32x4.sub(fourInts(keys, index), i32x4.splat(low)), shift)
    const cells = i32x4.add(i32x4.mul(buckets, classes), fourInts(labels, index))
    v128.store(intAddress(targets, index), i32x4.add(start, i32x4.shl(cells, 3)))
  }
  addWeights(targets, localWeights, count)
}

/** linkToBucket for the node's rows in a few buckets, the first of which starts at key `low`. */
export function linkBuckets(
  heads: usize,
  buckets: i32,
  keys: usize,
  count: i32,
  low: i32,
  shift: i32,
): void {
  const lows = i32x4.splat(low)
  const span = i32x4.splat((buckets << shift) - 1)
  for (let block = 0; block < count; block += 32) {
    const size = min(32, count - block)
    let inside = 0
    for (let offset = 0; offset < size; offset += 4) {
      const four = i32x4.sub(fourInts(keys, block + offset), lows)
      inside |= i32x4.bitmask(i32x4.le_u(four, span)) << offset
    }
    for (inside &= -1 >>> (32 - size); inside !== 0; inside &= inside - 1) {
      const index = block + ctz(inside)
      inline.always(linkToBucket(heads, (int(keys, index) - low) >> shift, index))
    }
  }
}
