// zip.js verifies each member's checksum, and stops a member that outgrows its stated size.
import { concatBytes } from '@noble/hashes/utils.js'
import type * as Zip from '@zip.js/zip.js'
import { distinctNames } from '#core/base/text'
import {
  HEAD_BYTES,
  type Entry,
  type FileEntry,
  type FolderEntry,
  type Nesting,
} from '../folders/entry'
import { fileError } from '../table'
import { decodeLoosely } from '../text/decode'
import { detectEncoding } from '../text/detect'
import { addExpanded, checkExpansion, damagedArchive, MOST_ENTRIES, nestingInside } from './limits'

const STORED = 0
const DEFLATED = 8
/** Nothing is written to the disk, so a name such as ../a.csv does no harm. */
const OPTIONS = { checkCrc32: true, useWebWorkers: false, filenameValidation: 'tolerant' } as const

export interface ZipMember {
  name: string
  entry: Zip.FileEntry
}

interface Placed {
  /** The folders that lead to the member, and then its own name. */
  steps: string[]
  member: ZipMember
}

export function isZip([p, k, third, fourth]: Uint8Array): boolean {
  return (
    p === 0x50 && k === 0x4b && ((third === 3 && fourth === 4) || (third === 5 && fourth === 6))
  )
}

/** The files in a zip, without its folders. */
export async function zipMembers(path: string, bytes: Uint8Array): Promise<ZipMember[]> {
  const { Uint8ArrayReader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-custom.js')
  const reader = new ZipReader(new Uint8ArrayReader(bytes), OPTIONS)
  const entries: Zip.Entry[] = []
  try {
    for await (const entry of reader.getEntriesGenerator())
      if (entries.push(entry) > MOST_ENTRIES) break
  } catch {
    throw damagedArchive(path)
  }
  if (entries.length > MOST_ENTRIES) {
    const wayOut = 'Unpack only those that you need.'
    throw fileError(path, `the archive has over ${MOST_ENTRIES} files. ${wayOut}`)
  }
  // Windows writes names in a code page that it does not state. One name is too short to show it.
  const local = entries.flatMap((entry) =>
    entry.filenameUTF8 ? [] : [entry.rawFilename, Uint8Array.of(0x2f)],
  )
  const encoding = detectEncoding(concatBytes(...local))
  return entries.flatMap((entry) => {
    const name = entry.filenameUTF8 ? entry.filename : decodeLoosely(entry.rawFilename, encoding)
    return entry.directory ? [] : { name, entry }
  })
}

/** The whole member, or else its first `length` bytes, which no checksum covers. */
export async function unzipMember(
  path: string,
  { entry }: ZipMember,
  length = Infinity,
): Promise<Uint8Array> {
  const { encrypted, compressionMethod, compressedSize, uncompressedSize } = entry
  if (encrypted)
    throw fileError(path, 'the archive is encrypted. Unpack it with its password first.')
  if (compressionMethod !== STORED && compressionMethod !== DEFLATED) {
    throw fileError(
      path,
      'the archive is compressed by a method other than Deflate. Unpack it first.',
    )
  }
  checkExpansion(path, compressedSize, uncompressedSize)
  const bytes = new Uint8Array(Math.min(length, uncompressedSize))
  let filled = 0
  const hasEnough = (): boolean => filled >= length && length < uncompressedSize
  const target = new WritableStream<Uint8Array>({
    write(chunk) {
      bytes.set(chunk.subarray(0, bytes.length - filled), filled)
      filled += chunk.length
      if (hasEnough()) throw new RangeError('The rest is not wanted')
    },
  })
  try {
    await entry.getData(target)
  } catch {
    if (!hasEnough()) throw damagedArchive(path)
  }
  return bytes
}

function entriesAt(folder: string, placed: Placed[], level: number, nesting: Nesting): Entry[] {
  const files: Placed[] = []
  const below = new Map<string, Placed[]>()
  for (const item of placed) {
    const step = item.steps[level]
    if (item.steps.length === level + 1) files.push(item)
    else if (below.has(step)) below.get(step)?.push(item)
    else below.set(step, [item])
  }
  const entries: Entry[] = [...below].map(([name, inside]): FolderEntry => {
    const path = `${folder}/${name}`
    return {
      kind: 'folder',
      path,
      name,
      entries: () => entriesAt(path, inside, level + 1, nesting),
    }
  })
  // A zip can hold two files of one name.
  distinctNames(files.map(({ steps }) => steps[level])).forEach((name, index) => {
    const path = `${folder}/${name}`
    const { member } = files[index]
    const read = (): Promise<Uint8Array> => unzipMember(path, member)
    const head = (): Promise<Uint8Array> => unzipMember(path, member, HEAD_BYTES)
    entries.push({ kind: 'file', path, name, nesting, read, head, siblings: () => entries })
  })
  return entries
}

/** A zip as the folder that unpacking it would give. */
export function zipFolder(file: FileEntry, members: ZipMember[]): FolderEntry {
  const { path, name } = file
  const nesting = nestingInside(file)
  const stated = members.reduce((total, { entry }) => total + entry.uncompressedSize, 0)
  addExpanded(path, nesting, stated)
  const placed = members
    .filter((member) => /[^/\\]$/.test(member.name))
    .map((member) => ({ member, steps: member.name.split(/[/\\]/).filter((s) => /[^.]/.test(s)) }))
    .filter(({ steps }) => steps.length > 0)
  return { kind: 'folder', path, name, entries: () => entriesAt(path, placed, 0, nesting) }
}
