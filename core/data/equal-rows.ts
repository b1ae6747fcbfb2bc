import { indices } from '#core/base/math'
import type { Column } from './columns'
import { ListedColumn } from './listed-column'
import type { LabelledRows } from './rows'

const EMPTY = -1
const SCREENING_COLUMNS = 10

/** Filters `rows` in place: a typed array's own filter takes several times its memory. */
function selected(rows: Int32Array, keeps: (index: number) => boolean): Int32Array {
  let count = 0
  for (let index = 0; index < rows.length; index++) if (keeps(index)) rows[count++] = rows[index]
  return rows.subarray(0, count)
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1)
  return product ^ (product >>> 15)
}

function mixCodes(codes: Int32Array, rows: Int32Array, hashes: Int32Array): void {
  for (let index = 0; index < rows.length; index++) {
    hashes[index] = mix(hashes[index], codes[rows[index]])
  }
}

function mixNumbers(values: Float64Array, rows: Int32Array, hashes: Int32Array): void {
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length)
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]
    let word = words[2 * row + 1] ^ Math.imul(words[2 * row], 0x85ebca6b)
    // 0 and NaN each have several bit patterns.
    if (values[row] === 0) word = 0
    if (Number.isNaN(values[row])) word = 1
    hashes[index] = mix(hashes[index], word)
  }
}

/** Points each of `rows` at the first of them with its hash. */
function linkByHash(features: Column[], rows: Int32Array, firsts: Int32Array): void {
  // Each round has fewer rows and so another seed, which parts rows that collided.
  const hashes = new Int32Array(rows.length).fill(rows.length)
  for (const column of ListedColumn.inTurn(features)) {
    if (column.kind === 'numeric') mixNumbers(column.values, rows, hashes)
    else mixCodes(column.values, rows, hashes)
  }
  const slots = new Int32Array(1 << (33 - Math.clz32(rows.length))).fill(EMPTY)
  const mask = slots.length - 1
  for (let index = 0; index < rows.length; index++) {
    let slot = mix(hashes[index], 0) & mask
    while (slots[slot] !== EMPTY && hashes[slots[slot]] !== hashes[index]) slot = (slot + 1) & mask
    if (slots[slot] === EMPTY) slots[slot] = index
    firsts[rows[index]] = rows[slots[slot]]
  }
}

/** Those of `rows` that only share a hash with the row they point at. */
function wronglyLinked(features: Column[], rows: Int32Array, firsts: Int32Array): Int32Array {
  const differs = new Uint8Array(rows.length)
  for (const { values } of ListedColumn.inTurn(features)) {
    for (let index = 0; index < rows.length; index++) {
      const own = values[rows[index]]
      const other = values[firsts[rows[index]]]
      if (own !== other && !(Number.isNaN(own) && Number.isNaN(other))) differs[index] = 1
    }
  }
  return selected(rows, (index) => differs[index] === 1)
}

/**
 * The rows that share a hash of the first few columns, then of ten times as many, and so on. In
 * most data sets the first few leave very few rows. Where most cells are 0, it takes more.
 */
function suspects(features: Column[], firsts: Int32Array): Int32Array {
  let left = indices(firsts.length)
  for (let count = SCREENING_COLUMNS; 2 * count <= features.length; count *= 10) {
    const rows = left
    linkByHash(features.slice(0, count), rows, firsts)
    const shares = new Uint8Array(firsts.length)
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index]
      if (firsts[row] !== row) shares[row] = shares[firsts[row]] = 1
    }
    left = selected(rows, (index) => shares[rows[index]] === 1)
  }
  return left
}

/** For each row, the first row with the same inputs. A missing cell equals a missing cell. */
export function firstEqualRows({ features, labels }: LabelledRows): Int32Array {
  const firsts = new Int32Array(labels.length)
  let unsettled = suspects(features, firsts)
  while (unsettled.length > 0) {
    const rows = unsettled
    linkByHash(features, rows, firsts)
    const linked = selected(rows, (index) => firsts[rows[index]] !== rows[index])
    unsettled = wronglyLinked(features, linked, firsts)
  }
  return firsts
}
