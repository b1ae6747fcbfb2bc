// All that is asked of the two libraries. They are 1.5 MB of code that a UTF-8 file does not need,
// so the build puts scripts/bundle/text-libraries.mjs in this file's place, to load it on first use.
import iconv from 'iconv-lite/web'
import { chardet } from 'jschardet'

export interface Decoder {
  write(bytes: Uint8Array): string
  end(): string | undefined
}

/** One of `candidates`, in jschardet's own spelling, or null for bytes that are not text. */
export function detect(sample: Uint8Array, candidates: string[]): string | null {
  return chardet.detect(sample, { includeEncodings: candidates, compatNames: false }).encoding
}

export function getDecoder(encoding: string, fatal: boolean): Decoder {
  return iconv.getDecoder(encoding, { fatal })
}
