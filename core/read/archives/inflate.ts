import type { Gunzip, Inflate } from 'fflate'
import { InputError } from '#core/base/errors'
import { MOST_BYTES } from '../limits'
import { fileError } from '../table'

/** Unpacked bytes, a piece at a time. Each call starts again. */
export type Pieces = () => Iterable<Uint8Array>

/** Deflate expands about 1000 times at most, so no step yields much over 16 MB. */
const STEP_BYTES = 16_384
/** Tables seldom shrink further than this. What claims to is counted before it is given memory. */
const USUAL_RATIO = 50

export function damagedArchive(path: string): InputError {
  return fileError(path, 'the archive is damaged or cut short. Get it again.')
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
}

/** `isWhole` is false if `packed` is only the start of the stream. */
export function* inflate(
  path: string,
  packed: Uint8Array,
  decompressor: Gunzip | Inflate,
  isWhole = true,
): Generator<Uint8Array> {
  const ready: Uint8Array[] = []
  decompressor.ondata = (piece) => ready.push(piece)
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    const end = at + STEP_BYTES
    try {
      decompressor.push(packed.subarray(at, end), isWhole && end >= packed.length)
    } catch {
      throw damagedArchive(path)
    }
    yield* ready.splice(0)
  }
}

/** Copies as much as fits, and returns the whole length. `check` sees each running total. */
function pour(pieces: Pieces, target: Uint8Array, check: (total: number) => void): number {
  let total = 0
  for (const piece of pieces()) {
    if (total + piece.length <= target.length) target.set(piece, total)
    check((total += piece.length))
  }
  return total
}

/** Joins the pieces. The archive's own figure, `claimed`, only saves a second pass when true. */
export function gather(
  pieces: Pieces,
  sizes: { packed: number; claimed: number },
  check: (total: number) => void,
): Uint8Array {
  const isPlausible = sizes.claimed <= Math.min(sizes.packed * USUAL_RATIO, MOST_BYTES)
  const guess = new Uint8Array(isPlausible ? sizes.claimed : 0)
  const total = pour(pieces, guess, check)
  if (total <= guess.length) return guess.subarray(0, total)
  const exact = new Uint8Array(total)
  pour(pieces, exact, check)
  return exact
}

/** At most the first `length` bytes, unpacking little more than those. */
export function firstBytes(pieces: Pieces, length: number): Uint8Array {
  const head = new Uint8Array(length)
  let filled = 0
  for (const piece of pieces()) {
    head.set(piece.subarray(0, length - filled), filled)
    filled += piece.length
    if (filled >= length) break
  }
  return head.subarray(0, filled)
}
