import { PAIR_BYTES, RIGHT_BINS } from './common'

/** For each bin, the bytes by which the list of right rows grows: 4 or 0. */
const ADVANCES = memory.data(256, 16)
const LEAF_VALUES = memory.data(8, 4)
const BYTE_OF_PLACE = memory.data<u8>([0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1], 16)
const BIT_OF_PLACE = memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128], 16)

function expandRightBins(node: usize): void {
  const byteOfPlace = v128.load(BYTE_OF_PLACE)
  const bitOfPlace = v128.load(BIT_OF_PLACE)
  const four = i8x16.splat(4)
  for (let pair: usize = 0; pair < 32; pair += 2) {
    const bytes = i8x16.swizzle(v128.load16_splat(node + pair, RIGHT_BINS), byteOfPlace)
    const goRight = i8x16.eq(v128.and(bytes, bitOfPlace), bitOfPlace)
    v128.store(ADVANCES + (pair << 3), v128.and(goRight, four))
  }
}

/** Puts the rows that go left first, each side in its old order, and returns their number. */
export function partitionRows(
  node: usize,
  column: usize,
  rows: usize,
  rowCount: i32,
  spare: usize,
): i32 {
  expandRightBins(node)
  let left = rows
  let right = spare
  // Both stores always happen, because a branch here would be mispredicted half the time.
  for (let at = rows, end = rows + (rowCount << 2); at < end; at += 4) {
    const row = load<u32>(at)
    const advance = <usize>load<u8>(load<u8>(column + row), ADVANCES)
    store<u32>(left, row)
    store<u32>(right, row)
    left += 4 - advance
    right += advance
  }
  memory.copy(left, spare, right - spare)
  return <i32>((left - rows) >> 2)
}

/** Adds one of two leaves' values to each row, which spares parting the rows. */
export function addStumpToRows(
  scores: usize,
  node: usize,
  column: usize,
  rows: usize,
  rowCount: i32,
  leftValue: f32,
  rightValue: f32,
): void {
  expandRightBins(node)
  store<f32>(LEAF_VALUES, leftValue)
  store<f32>(LEAF_VALUES, rightValue, 4)
  for (let at = rows, end = rows + (rowCount << 2); at < end; at += 4) {
    const row = <usize>load<u32>(at)
    const value = load<f32>(load<u8>(load<u8>(column + row), ADVANCES), LEAF_VALUES)
    store<f32>(scores + (row << 2), load<f32>(scores + (row << 2)) + value)
  }
}

/** The rows' summed gradient and curvature, as f64. */
export function sumPairs(pairs: usize, rows: usize, rowCount: i32): v128 {
  let sums = f64x2.splat(0)
  for (let at = rows, end = rows + (rowCount << 2); at < end; at += 4) {
    const pair = v128.load64_zero(pairs + <usize>load<u32>(at) * PAIR_BYTES)
    sums = f64x2.add(sums, f64x2.promote_low_f32x4(pair))
  }
  return sums
}

export function addToRows(scores: usize, rows: usize, rowCount: i32, value: f32): void {
  for (let at = rows, end = rows + (rowCount << 2); at < end; at += 4) {
    const score = scores + ((<usize>load<u32>(at)) << 2)
    store<f32>(score, load<f32>(score) + value)
  }
}
