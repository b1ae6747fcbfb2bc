import { InputError } from '#core/base/errors'
import type { Doubt } from '#core/base/findings/finding'
import { quoted } from '#core/base/text'
import { checkBytes } from '../limits'
import { fileError, type TextFile } from '../table'
import { likelyEncodings, startsWith, wideEncoding, type Candidate } from './encodings'
import { decodePieces } from './pieces'
import type { Text } from './text'

const SNIFFED_CHARACTERS = 4096
const WEIGHED_BYTES = 1_000_000
const UTF8_MARK = [0xef, 0xbb, 0xbf]
/** In bits. A reading that is 16 times as likely as the next is taken without asking. */
const CLEAR_LEAD = 4

function looksBinary(head: string): boolean {
  return (head.match(/[^\P{Cc}\s]/gu)?.length ?? 0) * 20 > head.length
}

/** The text, or undefined if the bytes do not fit the encoding. Refuses what is empty or binary. */
function decodeStrictly({ name, bytes }: TextFile, encoding: string): Text | undefined {
  const pieces = (): Iterable<string> => decodePieces(bytes, encoding)
  let head = ''
  let hasZero = false
  try {
    for (const piece of pieces()) {
      head ||= piece.trimStart().slice(0, SNIFFED_CHARACTERS)
      hasZero = piece.includes('\0')
      if (hasZero) break
    }
  } catch (error) {
    if (error instanceof InputError) throw error
    return undefined
  }
  if (head === '') throw fileError(name, 'the file is empty. Choose a file with rows.')
  if (hasZero || looksBinary(head)) {
    const cause = looksBinary(head)
      ? 'this is a binary file, not text.'
      : 'the text has NUL bytes in it, as a binary or damaged file does.'
    throw fileError(
      name,
      (voice) =>
        `${cause} Save the data as CSV, or name its encoding with ${voice.option('encoding')}.`,
    )
  }
  return { fileName: name, encoding, notes: [], doubts: [], pieces }
}

function decodeAs(file: TextFile, encoding: string): Text {
  const text = decodeStrictly(file, encoding)
  if (text) return text
  throw fileError(
    file.name,
    (voice) =>
      `the file is not valid ${encoding} text. Name its encoding with ${voice.option('encoding')}, or save it again as UTF-8.`,
  )
}

/** The first word on which two readings differ, as the first of them has it. */
function firstDifference(reading: Candidate, other: Candidate): string {
  const others = other.words.split(' ')
  return reading.words.split(' ').find((word, at) => word !== others[at]) ?? ''
}

function doubtBetween(file: TextFile, chosen: Candidate, rival: Candidate): Doubt {
  // A file with a damaged byte cannot be read in the rival encoding, so that is no answer.
  const readable = decodeStrictly(file, rival.encoding) ? [chosen, rival] : [chosen]
  return {
    code: 'encoding-unclear',
    chosen: { encoding: chosen.encoding, word: firstDifference(chosen, rival) },
    rival: { encoding: rival.encoding, word: firstDifference(rival, chosen) },
    answers: readable.map(({ encoding }) => ({ encoding })),
  }
}

/** `utf8` is the text as UTF-8, if the bytes allow that. */
function decodeLikeliest(file: TextFile, candidates: Candidate[], utf8?: Text): Text {
  for (const [at, chosen] of candidates.entries()) {
    // UTF-8 with a damaged byte is refused: any other reading would garble all of its names.
    if (chosen.encoding === 'utf-8') return utf8 ?? decodeAs(file, 'utf-8')
    const text = decodeStrictly(file, chosen.encoding)
    if (!text) continue
    const rival = candidates
      .filter(
        ({ words }, rank) => words !== chosen.words && (rank < at || !words.includes('\ufffd')),
      )
      .find(
        ({ bits, encoding }) => bits - chosen.bits < CLEAR_LEAD || (utf8 && encoding === 'utf-8'),
      )
    if (rival) return { ...text, doubts: [doubtBetween(file, chosen, rival)] }
    return { ...text, notes: [{ code: 'encoding-detected', encoding: chosen.encoding }] }
  }
  return decodeAs(file, 'utf-8')
}

/** A few Chinese words can be valid UTF-8 by chance, of two bytes to a character. */
function mayBeChance(utf8: Text): boolean {
  const [head] = utf8.pieces()
  if (!/[\u0080-\u07ff]/.test(head)) return false
  for (const piece of utf8.pieces()) if (/[\u0800-\uffff]/.test(piece)) return false
  return true
}

function decodeByGuess(file: TextFile): Text {
  const wide = wideEncoding(file.bytes)
  if (wide) return decodeAs(file, wide)
  if (startsWith(file.bytes, UTF8_MARK)) return decodeAs(file, 'utf-8')
  const utf8 = decodeStrictly(file, 'utf-8')
  if (!utf8) return decodeLikeliest(file, likelyEncodings(file.bytes))
  if (!mayBeChance(utf8)) return utf8
  const candidates = likelyEncodings(file.bytes.subarray(0, WEIGHED_BYTES))
  return decodeLikeliest(
    file,
    candidates.filter(({ encoding }) => /^(utf-8|gbk|big5)$/.test(encoding)),
    utf8,
  )
}

function standardName(fileName: string, encoding: string): string {
  try {
    return new TextDecoder(encoding).encoding
  } catch {
    const known = 'utf-8, utf-16le, windows-1252, gbk, big5 or shift_jis'
    throw fileError(fileName, `${quoted(encoding)} is not a known encoding. Try ${known}.`)
  }
}

/** Refuses what is empty or not text. */
export function decodeText(file: TextFile, encoding?: string): Text {
  checkBytes(file.name, file.bytes.length)
  if (encoding === undefined) return decodeByGuess(file)
  return decodeAs(file, standardName(file.name, encoding))
}
