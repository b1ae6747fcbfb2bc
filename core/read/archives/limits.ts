import type { InputError } from '#core/base/errors'
import type { FileEntry, Nesting } from '../folders/entry'
import { checkBytes, MOST_BYTES } from '../limits'
import { fileError } from '../table'

export const MOST_ENTRIES = 50_000
const MOST_ARCHIVE_BYTES = 2 * MOST_BYTES
/** KEEL's collections are zips of zips. An archive that contains itself never ends. */
const MOST_DEPTH = 4
/** Past this size a file may not expand over MOST_RATIO times, which stops a bomb early. */
const ANY_RATIO_BYTES = 300_000_000
const MOST_RATIO = 100

export function damagedArchive(path: string): InputError {
  return fileError(path, 'the archive is damaged or cut short. Get it again.')
}

/** The nesting of what `archive` holds. */
export function nestingInside({ path, nesting }: FileEntry): Nesting {
  const depth = (nesting?.depth ?? 0) + 1
  if (depth <= MOST_DEPTH) return { depth, expanded: nesting?.expanded ?? { bytes: 0 } }
  throw fileError(path, `archives are nested more than ${MOST_DEPTH} deep. Unpack the outer ones.`)
}

export function checkExpansion(path: string, packed: number, unpacked: number): void {
  checkBytes(path, unpacked)
  if (unpacked <= ANY_RATIO_BYTES || unpacked <= packed * MOST_RATIO) return
  const limit = `${ANY_RATIO_BYTES / 1e6} MB and ${MOST_RATIO} times its packed size`
  throw fileError(
    path,
    `the file expands past the limit of ${limit}. If you trust it, unpack it first.`,
  )
}

export function addExpanded(path: string, { expanded }: Nesting, bytes: number): void {
  expanded.bytes += bytes
  if (expanded.bytes <= MOST_ARCHIVE_BYTES) return
  const cause = `the archive expands past the limit of ${MOST_ARCHIVE_BYTES / 1e9} GB in all.`
  throw fileError(path, `${cause} Unpack only the files that you need.`)
}
