// The list at the end of a zip, as PKWARE's APPNOTE lays it out. fflate's own reader gives neither
// checksums nor a way to stop a member that outgrows its stated size.
import { concatBytes } from '@noble/hashes/utils.js'
import { fileError } from '../table'
import { decodeLoosely } from '../text/decode'
import { detectEncoding } from '../text/detect'
import { MOST_ENTRIES } from './archive-limits'
import { damagedArchive, viewOf } from './inflate'

export interface ZipMember {
  name: string
  isEncrypted: boolean
  method: number
  crc: number
  /** As stated, which need not be true. */
  size: number
  packed: Uint8Array
}

type ListedMember = Omit<ZipMember, 'name'> & { name: Uint8Array; isUtf8: boolean }

const LOCAL_HEADER = 0x04034b50
const DIRECTORY_HEADER = 0x02014b50
const END_RECORD = 0x06054b50
const ZIP64_LOCATOR = 0x07064b50
const END_RECORD_BYTES = 22
const LOCATOR_BYTES = 20
const UTF8_FLAG = 1 << 11
const SLASH = Uint8Array.of(0x2f)
const LONGEST_COMMENT = 0xffff
/** Stands for a figure that is given in 64 bits among the extra fields. */
const SEE_ZIP64 = 0xffffffff

export function isZip(head: Uint8Array): boolean {
  return head.length >= 4 && [LOCAL_HEADER, END_RECORD].includes(viewOf(head).getUint32(0, true))
}

function uint64(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true))
}

/** Here and below, a RangeError means that the zip points to something that is not there. */
function expectSignature(view: DataView, at: number, signature: number): void {
  if (view.getUint32(at, true) !== signature) throw new RangeError('No such record')
}

function findDirectory(view: DataView): { start: number; end: number; count: number } {
  let at = view.byteLength - END_RECORD_BYTES
  const earliest = at - LONGEST_COMMENT
  while (at > earliest && view.getUint32(at, true) !== END_RECORD) at--
  expectSignature(view, at, END_RECORD)
  if (at < LOCATOR_BYTES || view.getUint32(at - LOCATOR_BYTES, true) !== ZIP64_LOCATOR) {
    return { start: view.getUint32(at + 16, true), end: at, count: view.getUint16(at + 10, true) }
  }
  const record = uint64(view, at - 12)
  return { start: uint64(view, record + 48), end: record, count: uint64(view, record + 32) }
}

/** A member's size, packed size and offset, from its header at `at` and its extra fields. */
function readFigures(view: DataView, at: number, extras: number): number[] {
  const figures = [24, 20, 42].map((offset) => view.getUint32(at + offset, true))
  if (!figures.includes(SEE_ZIP64)) return figures
  let field = extras
  while (view.getUint16(field, true) !== 1) field += 4 + view.getUint16(field + 2, true)
  let taken = 0
  return figures.map((value) =>
    value === SEE_ZIP64 ? uint64(view, field + 4 + 8 * taken++) : value,
  )
}

/**
 * Windows writes names in its local code page, and does not say which that is. One name is too
 * short to tell it by, so all are judged together.
 */
function withNames(members: ListedMember[]): ZipMember[] {
  const unmarked = members.flatMap(({ name, isUtf8 }) => (isUtf8 ? [] : [name, SLASH]))
  const local = detectEncoding(concatBytes(...unmarked))
  return members.map(({ name, isUtf8, ...member }) => ({
    ...member,
    name: decodeLoosely(name, isUtf8 ? 'utf-8' : local),
  }))
}

function slice(bytes: Uint8Array, start: number, length: number): Uint8Array {
  if (start + length > bytes.length) throw new RangeError('Past the end')
  return bytes.subarray(start, start + length)
}

function readMember(bytes: Uint8Array, at: number): { member: ListedMember; next: number } {
  const view = viewOf(bytes)
  const uint16 = (offset: number): number => view.getUint16(offset, true)
  expectSignature(view, at, DIRECTORY_HEADER)
  const extras = at + 46 + uint16(at + 28)
  const [size, packedSize, local] = readFigures(view, at, extras)
  expectSignature(view, local, LOCAL_HEADER)
  const member = {
    name: bytes.subarray(at + 46, extras),
    isUtf8: (uint16(at + 8) & UTF8_FLAG) !== 0,
    isEncrypted: (uint16(at + 8) & 1) === 1,
    method: uint16(at + 10),
    crc: view.getUint32(at + 16, true),
    size,
    packed: slice(bytes, local + 30 + uint16(local + 26) + uint16(local + 28), packedSize),
  }
  return { member, next: extras + uint16(at + 30) + uint16(at + 32) }
}

function readMembers(path: string, bytes: Uint8Array): ZipMember[] {
  const { start, end, count } = findDirectory(viewOf(bytes))
  if (count > MOST_ENTRIES) {
    const wayOut = 'Unpack only those that you need.'
    throw fileError(path, `the archive has over ${MOST_ENTRIES} files. ${wayOut}`)
  }
  const members: ListedMember[] = []
  let at = start
  while (members.length < count) {
    const { member, next } = readMember(bytes, at)
    members.push(member)
    at = next
  }
  if (at !== end) throw damagedArchive(path)
  return withNames(members)
}

export function zipMembers(path: string, bytes: Uint8Array): ZipMember[] {
  try {
    return readMembers(path, bytes)
  } catch (error) {
    throw error instanceof RangeError ? damagedArchive(path) : error
  }
}
