import { getDecoder } from '#core/read/text/libraries'
import type { Bytes } from '../table'

/** Small enough for the engine to allocate and free a piece as cheaply as any string. */
const PIECE_BYTES = 32_768
const LONGEST_CHARACTER = 4

/** iconv-lite would stream UTF-8 through this same decoder, which is much faster on whole characters. */
function* utf8Pieces(bytes: Bytes, fatal: boolean): Generator<string> {
  const decoder = new TextDecoder('utf-8', { fatal, ignoreBOM: true })
  for (let start = 0; start < bytes.length;) {
    const piece = bytes.subarray(start, start + PIECE_BYTES + 1)
    let end = PIECE_BYTES
    for (let back = 1; back < LONGEST_CHARACTER && piece[end] >> 6 === 0b10; back++) end--
    yield decoder.decode(piece.subarray(0, end))
    start += end
  }
}

function* streamedPieces(bytes: Bytes, encoding: string, fatal: boolean): Generator<string> {
  const decoder = getDecoder(encoding, fatal)
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    yield decoder.write(bytes.subarray(start, start + PIECE_BYTES))
  }
  yield decoder.end() ?? ''
}

/** The text without byte-order marks. If `fatal`, bytes that the encoding lacks throw a TypeError. */
export function* decodePieces(
  bytes: Bytes,
  encoding: string,
  { fatal = true } = {},
): Generator<string> {
  const pieces =
    encoding === 'utf-8' ? utf8Pieces(bytes, fatal) : streamedPieces(bytes, encoding, fatal)
  for (const piece of pieces) {
    // Files that were joined keep their marks, and DOS programs end a file with Ctrl-Z.
    yield piece.replaceAll('\ufeff', '').replaceAll('\x1a', '')
  }
}
