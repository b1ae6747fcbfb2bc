// jschardet names the encoding. It was made for prose, so it is shown a table's words alone.
import { detect } from '#core/read/text/libraries'
import type { Bytes } from '../table'

const SAMPLE_BYTES = 4096
const BLOCK_BYTES = 1_000_000
const MOST_WORDS_MET = 20_000
const TAB = 0x09

/**
 * What jschardet may answer, and the standard name of each. Left to choose among all that it
 * knows, it reads "Größe" as Mac Icelandic.
 */
const CANDIDATES: Record<string, string> = {
  ...{ ascii: 'utf-8', 'utf-8': 'utf-8', 'koi8-r': 'koi8-r', gb18030: 'gbk', big5hkscs: 'big5' },
  ...{ cp932: 'shift_jis', euc_jis_2004: 'euc-jp', cp949: 'euc-kr' },
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6].map((n) => [`cp125${n}`, `windows-125${n}`])),
}

const BYTE_ORDER_MARKS = Object.entries({
  'utf-8': [0xef, 0xbb, 0xbf],
  'utf-16le': [0xff, 0xfe],
  'utf-16be': [0xfe, 0xff],
})

/** By the byte-order mark or by the zero bytes. jschardet takes numbers in UTF-16 for binary data. */
function unicodeForm(head: Uint8Array): string | undefined {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, at) => head[at] === byte))
  if (marked) return marked[0]
  const lead = head.reduce((sum, byte, at) => (byte === 0 ? sum + (at % 2 ? 1 : -1) : sum), 0)
  if (Math.abs(lead) * 8 <= head.length) return undefined
  return lead > 0 ? 'utf-16le' : 'utf-16be'
}

/** The runs of letters that have a byte beyond ASCII, from anywhere in the file. */
function* nonAsciiWords(bytes: Bytes): Generator<Uint8Array> {
  for (let offset = 0; offset < bytes.length;) {
    const block = bytes.subarray(offset, offset + BLOCK_BYTES)
    // A block ends between words, so that no character is cut.
    const end =
      (block.length === BLOCK_BYTES && block.findLastIndex((byte) => byte < 0x30) + 1) ||
      block.length
    for (let at = 0; at < end; at++) {
      if (block[at] < 0x80) continue
      let start = at
      while (block[start - 1] >= 0x40 && at - start < SAMPLE_BYTES) start--
      // The later bytes of a character are from 0x40 up, or in GB18030 a digit.
      while (block[at] >= (block[at - 1] >= 0x80 ? 0x30 : 0x40)) at++
      yield block.subarray(start, at)
    }
    offset += end
  }
}

/** jschardet knows Latin words in small letters only, and takes CÓRDOBA for Chinese. */
function inSmallLetters(word: Uint8Array): Uint8Array {
  const text = String.fromCharCode(...word.subarray(0, SAMPLE_BYTES))
  const isCapitals = /^([\xc0-\xde]?[A-Z])+[\xc0-\xde]?$/.test(text) && /[A-Z]{2}/.test(text)
  return isCapitals ? word.map((byte) => byte | 0x20) : word
}

/**
 * Each such word once, between tabs. Given the file itself, jschardet reads only its start,
 * rules out Chinese when two labels fill every row, and takes a header "BMI" for a bitmap.
 */
function sampleOf(bytes: Bytes): Uint8Array {
  const seen = new Set<string>()
  const sample = [TAB]
  let met = 0
  for (const word of nonAsciiWords(bytes)) {
    const key = word.join()
    if (!seen.has(key)) for (const byte of [...inSmallLetters(word), TAB]) sample.push(byte)
    seen.add(key)
    if (++met === MOST_WORDS_MET || sample.length >= SAMPLE_BYTES) break
  }
  return Uint8Array.from(sample)
}

/** jschardet rules UTF-8 out at one damaged byte, and any other reading garbles every name. */
function isMostlyUtf8(sample: Uint8Array): boolean {
  const text = new TextDecoder().decode(sample)
  const sound = text.split('\t').filter((word) => !word.includes('\ufffd'))
  const continuationBytes = new TextEncoder().encode(sound.join('')).length - sound.join('').length
  return continuationBytes >= text.split('\ufffd').length - 1
}

/** The standard name of the bytes' encoding. What is not text counts as UTF-8, and fails as that. */
export function detectEncoding(bytes: Bytes): string {
  const form = unicodeForm(bytes.subarray(0, SAMPLE_BYTES))
  if (form) return form
  const sample = sampleOf(bytes)
  if (isMostlyUtf8(sample)) return 'utf-8'
  return CANDIDATES[detect(sample, Object.keys(CANDIDATES)) ?? 'utf-8']
}
