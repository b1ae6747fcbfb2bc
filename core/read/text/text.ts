import type { Finding } from '#core/base/findings/finding'

/** A file's text. It is decoded as it is read, so that a large file is never in memory twice. */
export interface Text {
  fileName: string
  encoding: string
  /** How the encoding was chosen. A table passes these on in its notes. */
  notes: Finding[]
  /** Starts again at each call. A piece may end anywhere, even between CR and LF. */
  pieces(): Iterable<string>
}
