// pako verifies the checksum and the length of each member of a gzip file.
import { HEAD_BYTES, type FileEntry } from '../folders/entry'
import { MOST_BYTES } from '../limits'
import { addExpanded, checkExpansion, damagedArchive, nestingInside } from './limits'

/** Tables seldom shrink further than this. What claims to is counted before it is given memory. */
const USUAL_RATIO = 50

export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b
}

/** Fills `target` as far as it goes, and returns the whole length. */
async function inflateInto(
  target: Uint8Array,
  path: string,
  packed: Uint8Array,
  isWhole = true,
): Promise<number> {
  const { Inflate, Z_FINISH, Z_SYNC_FLUSH } = await import('pako')
  const inflater = new Inflate()
  let length = 0
  inflater.onData = (chunk) => {
    if (length < target.length) target.set(chunk.subarray(0, target.length - length), length)
    checkExpansion(path, packed.length, (length += chunk.length))
  }
  if (!inflater.push(packed, isWhole ? Z_FINISH : Z_SYNC_FLUSH)) throw damagedArchive(path)
  return length
}

/** The last four bytes state the length. They are wrong for joined files, which take a second pass. */
async function gunzip(path: string, packed: Uint8Array): Promise<Uint8Array> {
  const stated = packed.subarray(-4).reduceRight((total, byte) => total * 256 + byte, 0)
  const isPlausible = stated <= Math.min(packed.length * USUAL_RATIO, MOST_BYTES)
  const guess = new Uint8Array(isPlausible ? stated : 0)
  const length = await inflateInto(guess, path, packed)
  if (length <= guess.length) return guess.subarray(0, length)
  const exact = new Uint8Array(length)
  await inflateInto(exact, path, packed)
  return exact
}

/** What a gzip file holds, under the same name and address. */
export function gunzipped(file: FileEntry): FileEntry {
  const nesting = nestingInside(file)
  async function head(): Promise<Uint8Array> {
    const [packed, start] = [await file.head(), new Uint8Array(HEAD_BYTES)]
    const isWhole = packed.length < HEAD_BYTES
    return start.subarray(0, await inflateInto(start, file.path, packed, isWhole))
  }
  async function read(): Promise<Uint8Array> {
    const bytes = await gunzip(file.path, await file.read())
    addExpanded(file.path, nesting, bytes.length)
    return bytes
  }
  return { ...file, nesting, head, read, open: undefined }
}
