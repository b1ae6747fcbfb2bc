// A snapshot's chunk is stored as 32-bit words: its number of words, then blocks, and then one more
// byte. A chunk that is not packed has whole words, so its length tells which it is.
//
// A block starts with its scale and its number of plain words. At scale 0 those words follow. Else
// tokens for doubles do: ZEROS and a count, WHOLE and a double's two words, or a double × the scale.

const WORD_BYTES = 4
const ZEROS = -0x7fff_ffff
const WHOLE = ZEROS + 1
const LARGEST_SCALE = 1e9
/** 1.5 · 2^52. Adding it rounds to a whole number, faster than `Math.round` does. */
const ROUNDER = 6755399441055744
const SAMPLED_VALUES = 32
/** By how many words the tokens may outgrow their doubles before a block is left plain. */
const MOST_EXCESS = 64
/** Packing less than this saves nothing that counts. */
const FEWEST_BYTES = 65_536

/** Some of an array's words. */
interface Piece {
  array: Int32Array | Float64Array
  start: number
  end: number
}

const isPacked = (storedBytes: number): boolean => storedBytes % WORD_BYTES === 1

const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, length)

const wordsOf = ({ buffer, byteOffset, byteLength }: Piece['array']): Int32Array =>
  new Int32Array(buffer, byteOffset, byteLength / WORD_BYTES)

/** The whole number that stands for a value, or 0 if none does. Passing the value itself would box it. */
function tokenOf(values: Float64Array, at: number, scale: number): number {
  const value = values[at]
  const token = (value * scale + ROUNDER - ROUNDER) | 0
  return token / scale === value && token > WHOLE ? token : 0
}

/** Writes to `out` from `next` on, until a value has no token. Answers how many it wrote. */
function writeTokens(
  values: Float64Array,
  first: number,
  last: number,
  scale: number,
  out: Int32Array,
  next: number,
): number {
  for (let at = first; at < last; at++) {
    const token = tokenOf(values, at, scale)
    if (token === 0) return at - first
    out[next++] = token
  }
  return last - first
}

/** The least power of ten that makes the first values whole, of those that any does. */
function scaleFor(values: Float64Array, first: number, last: number): number {
  let scale = 1
  for (let at = first; at < Math.min(last, first + SAMPLED_VALUES); at++) {
    let own = values[at] === 0 ? Infinity : scale
    while (own <= LARGEST_SCALE && !tokenOf(values, at, own)) own *= 10
    if (own <= LARGEST_SCALE) scale = own
  }
  return scale
}

/** Gives the stored form of one chunk after another. It keeps no piece that it is given. */
export class ChunkPacker {
  /** How many words the chunk stands for so far. */
  wordCount = 0
  private out = new Int32Array()
  private length = 1

  /** A chunk may begin or end in the middle of a double. */
  add({ array, start, end }: Piece): void {
    this.makeRoom(end - start + MOST_EXCESS + 10)
    this.wordCount += end - start
    const words = wordsOf(array)
    const [first, last] = [(start + 1) >> 1, end >> 1]
    if (array instanceof Int32Array || last - first < SAMPLED_VALUES) {
      return this.addPlain(words, start, end)
    }
    this.addPlain(words, start, 2 * first)
    this.addDoubles(array, words, first, last)
    this.addPlain(words, 2 * last, end)
  }

  finish(): Uint8Array {
    const { out, length, wordCount } = this
    this.wordCount = 0
    this.length = 1
    out[0] = wordCount
    out[length] = 0
    const packed = new Uint8Array(out.buffer.slice(0, length * WORD_BYTES + 1))
    const bytes = wordCount * WORD_BYTES
    return bytes < FEWEST_BYTES ? unpacked(packed, () => new Uint8Array(bytes)) : packed
  }

  private makeRoom(words: number): void {
    const { out, length } = this
    if (length + words <= out.length) return
    this.out = new Int32Array(2 * (length + words))
    this.out.set(out.subarray(0, length))
  }

  private addPlain(words: Int32Array, start: number, end: number): void {
    if (start >= end) return
    this.out.set([0, end - start], this.length)
    this.out.set(words.subarray(start, end), this.length + 2)
    this.length += 2 + end - start
  }

  private addDoubles(values: Float64Array, words: Int32Array, first: number, last: number): void {
    const { out } = this
    const scale = scaleFor(values, first, last)
    const limit = this.length + MOST_EXCESS - 2 * first
    let next = this.length + 2
    for (let at = first; at < last;) {
      if (next > limit + 2 * at) return this.addPlain(words, 2 * first, 2 * last)
      const copied = writeTokens(values, at, last, scale, out, next)
      if (copied > 0) {
        at += copied
        next += copied
        continue
      }
      let end = at
      while (end < last && (words[2 * end] | words[2 * end + 1]) === 0) end++
      if (end > at + 1) {
        out[next++] = ZEROS
        out[next++] = end - at
      } else if (end > at) {
        out[next++] = 0
      } else {
        out[next++] = WHOLE
        out[next++] = words[2 * at]
        out[next++] = words[2 * at + 1]
      }
      at = Math.max(end, at + 1)
    }
    out[this.length] = scale
    out[this.length + 1] = 2 * (last - first)
    this.length = next
  }
}

/** How many bytes a stored chunk stands for, from its length and its first word. */
export function unpackedLength(storedBytes: number, start: Uint8Array): number {
  return isPacked(storedBytes) ? viewOf(start).getUint32(0, true) * WORD_BYTES : storedBytes
}

/** Fills the zeroed `target` from the tokens at byte `at`, and answers where they end. */
function unpackDoubles(source: DataView, at: number, scale: number, target: DataView): number {
  for (let filled = 0; filled < target.byteLength; filled += 8, at += WORD_BYTES) {
    const token = source.getInt32(at, true)
    if (token === ZEROS) {
      filled += 8 * (source.getUint32((at += WORD_BYTES), true) - 1)
    } else if (token === WHOLE) {
      target.setInt32(filled, source.getInt32((at += WORD_BYTES)))
      target.setInt32(filled + WORD_BYTES, source.getInt32((at += WORD_BYTES)))
    } else target.setFloat64(filled, token / scale, true)
  }
  return at
}

/** A packed chunk is written to `room`, and any other is handed back as it is. */
export function unpacked(stored: Uint8Array, room: () => Uint8Array): Uint8Array {
  if (!isPacked(stored.length)) return stored
  const chunk = room().subarray(0, unpackedLength(stored.length, stored)).fill(0)
  const source = viewOf(stored)
  for (let at = WORD_BYTES, filled = 0; at < stored.length - 1;) {
    const scale = source.getInt32(at, true)
    const block = chunk.subarray(
      filled,
      filled + source.getUint32(at + WORD_BYTES, true) * WORD_BYTES,
    )
    at += 2 * WORD_BYTES
    if (scale === 0) block.set(stored.subarray(at, (at += block.length)))
    else at = unpackDoubles(source, at, scale, viewOf(block))
    filled += block.length
  }
  return chunk
}
