// A tree's heavy path is the root, its larger child, that one's larger child, and so on. With
// imbalanced classes it keeps most of the rows, so they are held as a mask of one byte a row, and
// worked on sixteen at a time. Only the smaller children get lists of rows.
import { LIST_OVERRUN, PAIR_BYTES, RIGHT_BINS, STEP_ROWS } from './common'

const BIT_OF_PLACE = memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0], 16)
const FOUR = memory.data<u8>([4])
const BYTES_OF_FLOAT = memory.data<u8>([0, 1, 2, 3], 4)

/** `rows` has room for one more than the heavy path holds. */
export function listPath(pathMask: usize, paddedRows: usize, rows: usize): void {
  for (let row: usize = 0; row < paddedRows; row++) {
    store<u32>(rows, row)
    rows += load<u8>(pathMask + row) & 4
  }
}

/**
 * If the bins of one side are one stretch, which may wrap round from 255 to 0, returns its first
 * bin · 256 + its length. Otherwise −1. A threshold always gives such a stretch.
 */
function stretchOf(node: usize, takeRight: bool): i32 {
  const flip: u64 = takeRight ? 0 : ~0
  let before = (load<u64>(node + 24, RIGHT_BINS) ^ flip) >> 63
  let first = 0
  let starts = 0
  let length = 0
  for (let word = 0; word < 4; word++) {
    const bits = load<u64>(node + (word << 3), RIGHT_BINS) ^ flip
    const rises = bits & ~((bits << 1) | before)
    if (rises) first = (word << 6) + <i32>ctz(rises)
    starts += <i32>popcnt(rises)
    length += <i32>popcnt(bits)
    before = bits >> 63
  }
  return starts === 1 ? (first << 8) | length : -1
}

/** Takes the rows that match out of sixteen of the heavy path's, and returns a bit for each. */
function takeOut(pathMask: usize, matches: v128): u64 {
  const inPath = v128.load(pathMask)
  const leaving = v128.and(inPath, matches)
  v128.store(pathMask, v128.xor(inPath, leaving))
  return <u64>(<u32>i8x16.bitmask(leaving))
}

/** Both have 128 added, since bytes compare as signed. */
function inStretch(column: usize, minusFirst: v128, length: v128): v128 {
  return i8x16.lt_s(i8x16.add(v128.load(column), minusFirst), length)
}

function inSet(column: usize, lowBins: v128, highBins: v128): v128 {
  const bin = v128.load(column)
  const byteIndex = i8x16.shr_u(bin, 3)
  // A swizzle gives 0 for an index past 15, so just one of the two halves answers.
  const byte = v128.or(
    i8x16.swizzle(lowBins, byteIndex),
    i8x16.swizzle(highBins, i8x16.sub(byteIndex, i8x16.splat(16))),
  )
  const bit = i8x16.swizzle(v128.load(BIT_OF_PLACE), v128.and(bin, i8x16.splat(7)))
  return i8x16.eq(v128.and(byte, bit), bit)
}

/**
 * Writes the rows whose bits are set, eight at a time, since a loop over each would end when the
 * processor does not expect it. So it may write seven more than it should.
 */
function listBits(bits: u64, start: usize, rows: usize): usize {
  const end = rows + ((<usize>popcnt(bits)) << 2)
  for (; bits !== 0; rows += LIST_OVERRUN * 4) {
    store<u32>(rows, start + <usize>ctz(bits))
    bits &= bits - 1
    store<u32>(rows, start + <usize>ctz(bits), 4)
    bits &= bits - 1
    store<u32>(rows, start + <usize>ctz(bits), 8)
    bits &= bits - 1
    store<u32>(rows, start + <usize>ctz(bits), 12)
    bits &= bits - 1
    store<u32>(rows, start + <usize>ctz(bits), 16)
    bits &= bits - 1
    store<u32>(rows, start + <usize>ctz(bits), 20)
    bits &= bits - 1
    store<u32>(rows, start + <usize>ctz(bits), 24)
    bits &= bits - 1
    store<u32>(rows, start + <usize>ctz(bits), 28)
    bits &= bits - 1
  }
  return end
}

/** Moves one side of the node's split out of the heavy path and into `rows`, and returns its size. */
export function splitOffPath(
  node: usize,
  takeRight: bool,
  column: usize,
  pathMask: usize,
  paddedRows: usize,
  rows: usize,
): i32 {
  const stretch = stretchOf(node, takeRight)
  const minusFirst = i8x16.splat(<i8>(128 - (stretch >> 8)))
  const length = i8x16.splat(<i8>(128 + stretch))
  const flip = i8x16.splat(takeRight ? 0 : -1)
  const lowBins = v128.xor(v128.load(node, RIGHT_BINS), flip)
  const highBins = v128.xor(v128.load(node + 16, RIGHT_BINS), flip)
  let next = rows
  for (
    let start: usize = 0;
    start < paddedRows;
    start += STEP_ROWS, column += STEP_ROWS, pathMask += STEP_ROWS
  ) {
    let taken: u64 = 0
    if (stretch >= 0) {
      taken =
        takeOut(pathMask, inStretch(column, minusFirst, length)) |
        (takeOut(pathMask + 16, inStretch(column + 16, minusFirst, length)) << 16) |
        (takeOut(pathMask + 32, inStretch(column + 32, minusFirst, length)) << 32) |
        (takeOut(pathMask + 48, inStretch(column + 48, minusFirst, length)) << 48)
    } else {
      for (let offset: usize = 0; offset < STEP_ROWS; offset += 16) {
        taken |= takeOut(pathMask + offset, inSet(column + offset, lowBins, highBins)) << offset
      }
    }
    next = listBits(taken, start, next)
  }
  return <i32>((next - rows) >> 2)
}

function maskOfFour(pathMask: usize, row: usize): v128 {
  return i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(pathMask + row)))
}

/** The heavy path's summed gradient and curvature, as f64. */
export function sumPath(pairs: usize, pathMask: usize, paddedRows: usize): v128 {
  let sums = f64x2.splat(0)
  for (let row: usize = 0; row < paddedRows; row += 4) {
    const mask = maskOfFour(pathMask, row)
    const two = f32x4.add(
      v128.and(v128.load(pairs + row * PAIR_BYTES), v128.shuffle<i32>(mask, mask, 0, 0, 1, 1)),
      v128.and(v128.load(pairs + row * PAIR_BYTES, 16), v128.shuffle<i32>(mask, mask, 2, 2, 3, 3)),
    )
    const one = f32x4.add(two, v128.shuffle<f32>(two, two, 2, 3, 0, 1))
    sums = f64x2.add(sums, f64x2.promote_low_f32x4(one))
  }
  return sums
}

export function addToPath(scores: usize, pathMask: usize, paddedRows: usize, value: f32): void {
  const values = f32x4.splat(value)
  for (let row: usize = 0; row < paddedRows; row += 4) {
    const at = scores + (row << 2)
    v128.store(at, f32x4.add(v128.load(at), v128.and(values, maskOfFour(pathMask, row))))
  }
}

function lowBytesDoubled(bytes: v128): v128 {
  return i8x16.shuffle(bytes, bytes, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7)
}

function highBytesDoubled(bytes: v128): v128 {
  return i8x16.shuffle(bytes, bytes, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15)
}

function addPicked(scores: usize, values: v128, starts: v128, bytesOfFloat: v128): void {
  const picked = i8x16.swizzle(values, v128.or(starts, bytesOfFloat))
  v128.store(scores, f32x4.add(v128.load(scores), picked))
}

/** Adds one of two leaves' values to each row of the heavy path, which spares splitting it. */
export function addStumpToPath(
  scores: usize,
  node: usize,
  column: usize,
  pathMask: usize,
  paddedRows: usize,
  leftValue: f32,
  rightValue: f32,
): void {
  const values = f32x4(0, leftValue, rightValue, 0)
  const lowBins = v128.load(node, RIGHT_BINS)
  const highBins = v128.load(node + 16, RIGHT_BINS)
  const four = v128.load8_splat(FOUR)
  const bytesOfFloat = v128.load32_splat(BYTES_OF_FLOAT)
  for (let row: usize = 0; row < paddedRows; row += 16, scores += 64) {
    const goesRight = inSet(column + row, lowBins, highBins)
    // Where each row's value starts in `values`, repeated for each byte of a float.
    const starts = v128.and(v128.load(pathMask + row), i8x16.add(four, v128.and(goesRight, four)))
    const low = lowBytesDoubled(starts)
    const high = highBytesDoubled(starts)
    addPicked(scores, values, lowBytesDoubled(low), bytesOfFloat)
    addPicked(scores + 16, values, highBytesDoubled(low), bytesOfFloat)
    addPicked(scores + 32, values, lowBytesDoubled(high), bytesOfFloat)
    addPicked(scores + 48, values, highBytesDoubled(high), bytesOfFloat)
  }
}
