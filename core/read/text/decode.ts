// The one place where the bytes of a user's file become text.
import type { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { checkBytes } from '../limits'
import { fileError, lineError, type Bytes, type TextFile } from '../table'
import { detectEncoding } from './detect'
import { decodePieces } from './pieces'
import type { Text } from './text'

const SNIFFED_CHARACTERS = 4096

export function looksBinary(head: string): boolean {
  return (head.match(/[^\P{Cc}\s]/gu)?.length ?? 0) * 20 > head.length
}

/** How many pieces come before the first with a NUL or with bytes that the encoding lacks. */
function firstFault(bytes: Bytes, encoding: string): number | undefined {
  let sound = 0
  try {
    for (const piece of decodePieces(bytes, encoding)) {
      if (piece.includes('\0')) return sound
      sound++
    }
  } catch (error) {
    if (error instanceof TypeError) return sound
    throw error
  }
  return undefined
}

function locateFault(
  bytes: Bytes,
  encoding: string,
  sound: number,
): { line: number; hasZero: boolean } {
  let line = 1
  let index = 0
  let last = ''
  let hasZero = false
  for (const piece of decodePieces(bytes, encoding, { fatal: false })) {
    const at = index++ < sound ? -1 : piece.search(/[\0\ufffd]/)
    const before = at < 0 ? piece : piece.slice(0, at)
    line += before.match(/\r\n?|\n/g)?.length ?? 0
    if (last === '\r' && before[0] === '\n') line--
    last = before.slice(-1)
    hasZero = piece.includes('\0')
    if (at >= 0) break
  }
  return { line, hasZero }
}

function faultError({ name, bytes }: TextFile, encoding: string, sound: number): InputError {
  const { line, hasZero } = locateFault(bytes, encoding, sound)
  if (hasZero)
    return notText(name, 'the text has NUL bytes in it, as a binary or damaged file does.')
  return lineError(
    name,
    line,
    (voice) =>
      `the file is not valid ${encoding} text. Name its encoding with ${voice.option('encoding')}, or save it again as UTF-8.`,
  )
}

function notText(fileName: string, cause: string): InputError {
  return fileError(
    fileName,
    (voice) =>
      `${cause} Save the data as CSV, or name its encoding with ${voice.option('encoding')}.`,
  )
}

function checkStart({ name, bytes }: TextFile, encoding: string): void {
  for (const piece of decodePieces(bytes, encoding, { fatal: false })) {
    const head = piece.trimStart().slice(0, SNIFFED_CHARACTERS)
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
  let fault = firstFault(bytes, encoding)
  // jschardet calls all valid UTF-8 by that name, so it is asked only about other files.
  if (fault !== undefined && given === undefined) {
    encoding = detectEncoding(bytes)
    fault = firstFault(bytes, encoding)
  }
  checkStart(file, encoding)
  if (fault !== undefined) throw faultError(file, encoding, fault)
  const isNoted = given === undefined && encoding !== 'utf-8'
  return {
    fileName: name,
    encoding,
    notes: isNoted ? [{ code: 'encoding-detected', encoding }] : [],
    pieces: () => decodePieces(bytes, encoding),
  }
}

/** For a small file that is no table, and so has no option to name its encoding. */
export function decodeWhole(file: TextFile): string {
  const encoding = detectEncoding(file.bytes)
  const fault = firstFault(file.bytes, encoding)
  if (fault === undefined) return decodeLoosely(file.bytes, encoding)
  const { line } = locateFault(file.bytes, encoding, fault)
  throw lineError(
    file.name,
    line,
    `the file is not valid ${encoding} text. Save it again as UTF-8.`,
  )
}

/** For names and previews, which are never refused: bytes that the encoding lacks show as �. */
export function decodeLoosely(bytes: Bytes, encoding = detectEncoding(bytes)): string {
  return [...decodePieces(bytes, encoding, { fatal: false })].join('')
}
