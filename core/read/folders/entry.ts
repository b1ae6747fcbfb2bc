// Files and folders, whether they lie on a disk or inside an archive.
import type { Bytes } from '../table'

/** Enough of a file's start to tell what it holds. */
export const HEAD_BYTES = 65_536

export interface FileEntry {
  kind: 'file'
  /** The address, which runs through any archives. */
  path: string
  name: string
  read(): Uint8Array | Promise<Uint8Array>
  /** The same bytes, where they can be had a range at a time without being held. */
  open?(): Bytes
  /** At most HEAD_BYTES. */
  head(): Uint8Array | Promise<Uint8Array>
  /** Everything in the same folder. */
  siblings(): Entry[]
  /** Present for what came out of an archive. */
  nesting?: Nesting
}

export interface FolderEntry {
  kind: 'folder'
  path: string
  name: string
  entries(): Entry[]
}

export type Entry = FileEntry | FolderEntry

export interface Nesting {
  /** How many archives lie around the file. */
  depth: number
  /** The bytes that the outermost of them has expanded to so far. Its members share the count. */
  expanded: { bytes: number }
}
