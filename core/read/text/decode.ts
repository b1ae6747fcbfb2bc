// The one place where the bytes of a user's file become text.
import type { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { getDecoder } from '#core/read/text/libraries'
import { checkBytes } from '../limits'
import { fileError, lineError, type Bytes, type TextFile } from '../table'
import { detectEncoding } from './detect'
import { linesOf, type Line, type Text } from './lines'

/** Small enough for the engine to allocate and free a chunk as cheaply as any string. */
const CHUNK_BYTES = 32_768
const SNIFFED_CHARACTERS = 4096

/** The text without byte-order marks. If `fatal`, bytes that the encoding lacks throw a TypeError. */
function* decodeChunks(bytes: Bytes, encoding: string, fatal: boolean): Generator<string> {
  const decoder = encoding === 'utf-8' ? undefined : getDecoder(encoding, fatal)
  // iconv-lite streams UTF-8 through this same decoder, which is much faster on whole characters.
  const utf8 = new TextDecoder('utf-8', { fatal })
  for (let start = 0, length; start < bytes.length; start += length) {
    const range = bytes.subarray(start, start + CHUNK_BYTES + 1)
    for (length = CHUNK_BYTES; length > CHUNK_BYTES - 3 && range[length] >> 6 === 0b10;) length--
    const chunk = range.subarray(0, length)
    // Files that were joined keep their marks, and DOS programs end a file with Ctrl-Z.
    yield (decoder?.write(chunk) ?? utf8.decode(chunk))
      .replaceAll('\ufeff', '')
      .replaceAll('\x1a', '')
  }
  yield decoder?.end() ?? ''
}

/** The index of the first chunk with a NUL or with bytes that the encoding lacks. */
function firstBadChunk(bytes: Bytes, encoding: string): number | undefined {
  let index = 0
  try {
    for (const chunk of decodeChunks(bytes, encoding, true)) {
      if (chunk.includes('\0')) return index
      index++
    }
  } catch (error) {
    if (error instanceof TypeError) return index
    throw error
  }
  return undefined
}

function firstBadLine({ name, bytes }: TextFile, encoding: string, badChunk: number): Line {
  // Before the damage, a � was written as such.
  function* chunks(index = 0): Generator<string> {
    for (const chunk of decodeChunks(bytes, encoding, false)) {
      yield index++ < badChunk ? chunk.replaceAll('\ufffd', '?') : chunk
    }
  }
  let last = { line: 1, content: '' }
  for (last of linesOf({ fileName: name, chunks })) if (/[\0\ufffd]/.test(last.content)) break
  return last
}

function notText(fileName: string, cause: string): InputError {
  return fileError(
    fileName,
    (voice) =>
      `${cause} Save the data as CSV, or name its encoding with ${voice.option('encoding')}.`,
  )
}

export function looksBinary(head: string): boolean {
  return (head.match(/[^\P{Cc}\s]/gu)?.length ?? 0) * 20 > head.length
}

function checkStart({ name, bytes }: TextFile, encoding: string): void {
  for (const chunk of decodeChunks(bytes, encoding, false)) {
    const head = chunk.trimStart().slice(0, SNIFFED_CHARACTERS)
    if (looksBinary(head)) throw notText(name, 'this is a binary file, not text.')
    if (head !== '') return
  }
  throw fileError(name, 'the file is empty. Choose a file with rows.')
}

/** Names are those of the WHATWG Encoding Standard, all of which iconv-lite knows. */
function standardName(fileName: string, encoding: string): string {
  try {
    return new TextDecoder(encoding).encoding
  } catch {
    const known = 'utf-8, utf-16le, windows-1252, gbk, big5 or shift_jis'
    throw fileError(fileName, `${quoted(encoding)} is not a known encoding. Try ${known}.`)
  }
}

/** Refuses what is empty, damaged or not text. */
export function decodeText(file: TextFile, given?: string): Text {
  const { name, bytes } = file
  checkBytes(name, bytes.length)
  let encoding = standardName(name, given ?? 'utf-8')
  let badChunk = firstBadChunk(bytes, encoding)
  // jschardet calls all valid UTF-8 by that name, so it is asked only about other files.
  if (badChunk !== undefined && given === undefined) {
    encoding = detectEncoding(bytes)
    badChunk = firstBadChunk(bytes, encoding)
  }
  checkStart(file, encoding)
  if (badChunk !== undefined) {
    const { line, content } = firstBadLine(file, encoding, badChunk)
    if (content.includes('\0')) {
      throw notText(name, 'the text has NUL bytes in it, as a binary or damaged file does.')
    }
    throw lineError(
      name,
      line,
      (voice) =>
        `the file is not valid ${encoding} text. Name its encoding with ${voice.option('encoding')}, or save it again as UTF-8.`,
    )
  }
  const isNoted = given === undefined && encoding !== 'utf-8'
  return {
    fileName: name,
    encoding,
    notes: isNoted ? [{ code: 'encoding-detected', encoding }] : [],
    chunks: () => decodeChunks(bytes, encoding, true),
  }
}

/** For a small file that is no table, and so has no option to name its encoding. */
export function decodeWhole(file: TextFile): string {
  const encoding = detectEncoding(file.bytes)
  const badChunk = firstBadChunk(file.bytes, encoding)
  if (badChunk === undefined) return decodeLoosely(file.bytes, encoding)
  const message = `the file is not valid ${encoding} text. Save it again as UTF-8.`
  throw lineError(file.name, firstBadLine(file, encoding, badChunk).line, message)
}

/** For names and previews, which are never refused: bytes that the encoding lacks show as �. */
export function decodeLoosely(bytes: Bytes, encoding = detectEncoding(bytes)): string {
  return [...decodeChunks(bytes, encoding, false)].join('')
}
