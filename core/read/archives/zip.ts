import { Inflate } from 'fflate'
import { distinctNames } from '#core/base/text'
import { HEAD_BYTES, type Entry, type FileEntry, type FolderEntry } from '../folders/entry'
import type { Nesting } from '../folders/entry'
import { fileError } from '../table'
import { addExpanded, checkExpansion, nestingInside } from './archive-limits'
import { crc32 } from './crc'
import { damagedArchive, firstBytes, gather, inflate, type Pieces } from './inflate'
import type { ZipMember } from './zip-directory'

const STORED = 0
const DEFLATED = 8

interface Placed {
  /** The folders that lead to the member, and then its own name. */
  steps: string[]
  member: ZipMember
}

function piecesOf(path: string, { isEncrypted, method, packed }: ZipMember): Pieces {
  if (isEncrypted) {
    throw fileError(path, 'the archive is encrypted. Unpack it with its password first.')
  }
  if (method === STORED) return () => [packed]
  if (method === DEFLATED) return () => inflate(path, packed, new Inflate())
  throw fileError(
    path,
    'the archive is compressed by a method other than Deflate. Unpack it first.',
  )
}

/** A member may not outgrow its stated size, so limits on stated sizes hold for real ones. */
export function unzipMember(path: string, member: ZipMember): Uint8Array {
  checkExpansion(path, member.packed.length, member.size)
  const sizes = { packed: member.packed.length, claimed: member.size }
  const bytes = gather(piecesOf(path, member), sizes, (total) => {
    if (total > member.size) throw damagedArchive(path)
  })
  if (bytes.length !== member.size || crc32(bytes) !== member.crc) throw damagedArchive(path)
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
    const read = (): Uint8Array => unzipMember(path, member)
    const head = (): Uint8Array => firstBytes(piecesOf(path, member), HEAD_BYTES)
    entries.push({ kind: 'file', path, name, nesting, read, head, siblings: () => entries })
  })
  return entries
}

/** A zip as the folder that unpacking it would give. */
export function zipFolder(file: FileEntry, members: ZipMember[]): FolderEntry {
  const { path, name } = file
  const nesting = nestingInside(file)
  const stated = members.reduce((total, { size }) => total + size, 0)
  addExpanded(path, nesting, stated)
  const placed = members
    .filter((member) => /[^/\\]$/.test(member.name))
    .map((member) => ({ member, steps: member.name.split(/[/\\]/).filter((s) => /[^.]/.test(s)) }))
    .filter(({ steps }) => steps.length > 0)
  return { kind: 'folder', path, name, entries: () => entriesAt(path, placed, 0, nesting) }
}
