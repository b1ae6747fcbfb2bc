// Products with the dense columns. Each sum is taken in one order, and no product is fused with it,
// so the bits are the same on every processor.
import { BLOCK_ROWS, TILE_COLUMNS } from './common'
import { cells, classes, columns, factors, gram, lineBytes, rows, terms } from './workspace'

const BLOCK_BYTES: usize = BLOCK_ROWS * 8
const BLOCK_COLUMNS: usize = 32
/** Where a block is read only once, memory sets the pace, and it fetches few lines ahead best. */
const STREAMED_COLUMNS: usize = 4

function addTerm(total: v128, left: v128, right: v128): v128 {
  return f64x2.add(total, f64x2.mul(left, right))
}

/** Eight rows of one class. */
function addToOne(target: usize, factor: usize, cell: usize, count: usize, line: usize): void {
  let a = v128.load(target)
  let b = v128.load(target, 16)
  let c = v128.load(target, 32)
  let d = v128.load(target, 48)
  for (const end = factor + count * 8; factor < end; factor += 8, cell += line) {
    const own = v128.load64_splat(factor)
    a = addTerm(a, own, v128.load(cell))
    b = addTerm(b, own, v128.load(cell, 16))
    c = addTerm(c, own, v128.load(cell, 32))
    d = addTerm(d, own, v128.load(cell, 48))
  }
  v128.store(target, a)
  v128.store(target, b, 16)
  v128.store(target, c, 32)
  v128.store(target, d, 48)
}

/** Four rows of four lines. Their factors are `gap` bytes apart, and `step` from the next column's. */
function addToFour(
  target: usize,
  factor: usize,
  cell: usize,
  count: usize,
  line: usize,
  gap: usize,
  step: usize,
): void {
  let a0 = v128.load(target)
  let a1 = v128.load(target, 16)
  let b0 = v128.load(target + line)
  let b1 = v128.load(target + line, 16)
  let c0 = v128.load(target + 2 * line)
  let c1 = v128.load(target + 2 * line, 16)
  let d0 = v128.load(target + 3 * line)
  let d1 = v128.load(target + 3 * line, 16)
  for (const end = cell + count * line; cell < end; factor += step, cell += line) {
    const low = v128.load(cell)
    const high = v128.load(cell, 16)
    const a = v128.load64_splat(factor)
    a0 = addTerm(a0, a, low)
    a1 = addTerm(a1, a, high)
    const b = v128.load64_splat(factor + gap)
    b0 = addTerm(b0, b, low)
    b1 = addTerm(b1, b, high)
    const c = v128.load64_splat(factor + 2 * gap)
    c0 = addTerm(c0, c, low)
    c1 = addTerm(c1, c, high)
    const d = v128.load64_splat(factor + 3 * gap)
    d0 = addTerm(d0, d, low)
    d1 = addTerm(d1, d, high)
  }
  v128.store(target, a0)
  v128.store(target, a1, 16)
  v128.store(target + line, b0)
  v128.store(target + line, b1, 16)
  v128.store(target + 2 * line, c0)
  v128.store(target + 2 * line, c1, 16)
  v128.store(target + 3 * line, d0)
  v128.store(target + 3 * line, d1, 16)
}

/** Writes Σ factor · column to a line of `target` for each class. */
export function multiply(target: usize): void {
  const line = lineBytes
  const gap = columns * 8
  const step = classes === 1 ? STREAMED_COLUMNS : BLOCK_COLUMNS
  for (let start: usize = 0; start < line; start += BLOCK_BYTES) {
    const end = min(start + BLOCK_BYTES, line)
    for (let label: usize = 0; label < classes; label++) {
      memory.fill(target + label * line + start, 0, end - start)
    }
    for (let first: usize = 0; first < columns; first += step) {
      const count = min(step, columns - first)
      const cell = cells + first * line
      for (let label: usize = 0; label < classes;) {
        const own = target + label * line
        const factor = factors + label * gap + first * 8
        if (label + 4 <= classes) {
          for (let at = start; at < end; at += 32) {
            addToFour(own + at, factor, cell + at, count, line, gap, 8)
          }
          label += 4
        } else {
          for (let at = start; at < end; at += 64)
            addToOne(own + at, factor, cell + at, count, line)
          label++
        }
      }
    }
  }
}

/** Adds the lower triangle of X · Xᵀ, over the first `used` columns, to a line of `gram` for each row. */
export function addRowProducts(used: usize): void {
  const line = lineBytes
  for (let first: usize = 0; first < used; first += BLOCK_COLUMNS) {
    const count = min(BLOCK_COLUMNS, used - first)
    const cell = cells + first * line
    for (let row: usize = 0; row < rows; row += 4) {
      for (let at: usize = 0; at <= row * 8; at += 32) {
        addToFour(gram + row * line + at, cell + row * 8, cell + at, count, line, 8, line)
      }
    }
  }
}

/** Adds the sum of each vector's lanes to one of two numbers. */
function addPair(target: usize, first: v128, second: v128): void {
  const sums = f64x2.add(
    v128.shuffle<f64>(first, second, 0, 2),
    v128.shuffle<f64>(first, second, 1, 3),
  )
  v128.store(target, f64x2.add(v128.load(target), sums))
}

/** The dot products of one line with four others. */
function addDotsOfOne(target: usize, left: usize, right: usize, bytes: usize, line: usize): void {
  let a = f64x2.splat(0)
  let b = a
  let c = a
  let d = a
  for (const end = left + bytes; left < end; left += 16, right += 16) {
    const own = v128.load(left)
    a = addTerm(a, own, v128.load(right))
    b = addTerm(b, own, v128.load(right + line))
    c = addTerm(c, own, v128.load(right + 2 * line))
    d = addTerm(d, own, v128.load(right + 3 * line))
  }
  addPair(target, a, b)
  addPair(target + 16, c, d)
}

function addSquareTerm(total: v128, left: v128, right: v128): v128 {
  return addTerm(total, f64x2.mul(left, right), right)
}

/** The dot products of one line with the squares of four others. */
function addSquareDots(target: usize, left: usize, right: usize, bytes: usize, line: usize): void {
  let a = f64x2.splat(0)
  let b = a
  let c = a
  let d = a
  for (const end = left + bytes; left < end; left += 16, right += 16) {
    const own = v128.load(left)
    a = addSquareTerm(a, own, v128.load(right))
    b = addSquareTerm(b, own, v128.load(right + line))
    c = addSquareTerm(c, own, v128.load(right + 2 * line))
    d = addSquareTerm(d, own, v128.load(right + 3 * line))
  }
  addPair(target, a, b)
  addPair(target + 16, c, d)
}

/** The dot products of two lines with four others. They are added to two rows of `columns`. */
export function addDotsOfTwo(
  target: usize,
  left: usize,
  right: usize,
  bytes: usize,
  line: usize,
): void {
  let a0 = f64x2.splat(0)
  let a1 = a0
  let b0 = a0
  let b1 = a0
  let c0 = a0
  let c1 = a0
  let d0 = a0
  let d1 = a0
  for (const end = left + bytes; left < end; left += 16, right += 16) {
    const upper = v128.load(left)
    const lower = v128.load(left + line)
    const a = v128.load(right)
    a0 = addTerm(a0, upper, a)
    a1 = addTerm(a1, lower, a)
    const b = v128.load(right + line)
    b0 = addTerm(b0, upper, b)
    b1 = addTerm(b1, lower, b)
    const c = v128.load(right + 2 * line)
    c0 = addTerm(c0, upper, c)
    c1 = addTerm(c1, lower, c)
    const d = v128.load(right + 3 * line)
    d0 = addTerm(d0, upper, d)
    d1 = addTerm(d1, lower, d)
  }
  addPair(target, a0, b0)
  addPair(target + 16, c0, d0)
  addPair(target + columns * 8, a1, b1)
  addPair(target + columns * 8 + 16, c1, d1)
}

function sumOverRows(squares: bool): void {
  const line = lineBytes
  memory.fill(factors, 0, classes * columns * 8)
  for (let start: usize = 0; start < line; start += BLOCK_BYTES) {
    const bytes = min(BLOCK_BYTES, line - start)
    for (let column: usize = 0; column < columns; column += TILE_COLUMNS) {
      const right = cells + column * line + start
      for (let label: usize = 0; label < classes; label++) {
        const target = factors + (label * columns + column) * 8
        const left = terms + label * line + start
        if (squares) addSquareDots(target, left, right, bytes, line)
        else if (label + 1 === classes) addDotsOfOne(target, left, right, bytes, line)
        else {
          addDotsOfTwo(target, left, right, bytes, line)
          label++
        }
      }
    }
  }
}

/** Writes Σ term · cell to `factors`, for each class and column. */
export function sumProducts(): void {
  sumOverRows(false)
}

/** Writes Σ term · cell² to `factors`, for each class and column. */
export function sumSquareProducts(): void {
  sumOverRows(true)
}
