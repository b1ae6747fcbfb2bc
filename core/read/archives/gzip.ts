import { Gunzip } from 'fflate'
import { HEAD_BYTES, type FileEntry, type Nesting } from '../folders/entry'
import { addExpanded, checkExpansion, nestingInside } from './archive-limits'
import { crc32 } from './crc'
import { damagedArchive, firstBytes, gather, inflate, viewOf } from './inflate'

/** Each member of a gzip file ends with its checksum and its length. */
const TRAILER_BYTES = 8
const SHORTEST_FILE = 20

export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b
}

/** Files that were joined, or written by bgzip, have several members, which end at `ends`. */
function checkMembers(path: string, packed: Uint8Array, ends: number[], bytes: Uint8Array): void {
  const view = viewOf(packed)
  let start = 0
  for (const end of ends) {
    const member = bytes.subarray(start, (start += view.getUint32(end - 4, true)))
    if (crc32(member) !== view.getUint32(end - TRAILER_BYTES, true)) throw damagedArchive(path)
  }
  if (start !== bytes.length) throw damagedArchive(path)
}

function gunzip(path: string, packed: Uint8Array, nesting: Nesting): Uint8Array {
  if (packed.length < SHORTEST_FILE) throw damagedArchive(path)
  const ends = new Set<number>()
  const pieces = (): Iterable<Uint8Array> => {
    const decompressor = new Gunzip()
    decompressor.onmember = (offset) => ends.add(offset)
    return inflate(path, packed, decompressor)
  }
  const claimed = viewOf(packed).getUint32(packed.length - 4, true)
  const bytes = gather(pieces, { packed: packed.length, claimed }, (total) =>
    checkExpansion(path, packed.length, total),
  )
  checkMembers(path, packed, [...ends, packed.length], bytes)
  addExpanded(path, nesting, bytes.length)
  return bytes
}

/** What a gzip file holds, under the same name and address. */
export function gunzipped(file: FileEntry): FileEntry {
  const { path } = file
  const nesting = nestingInside(file)
  const head = (): Uint8Array => {
    const packed = file.head()
    const isWhole = packed.length < HEAD_BYTES
    return firstBytes(() => inflate(path, packed, new Gunzip(), isWhole), HEAD_BYTES)
  }
  const read = (): Uint8Array => gunzip(path, file.read(), nesting)
  return { ...file, nesting, head, read, open: undefined }
}
