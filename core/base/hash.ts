import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'

function withSortedKeys(item: object): object {
  // A wide table's header has an object for each column, and copying them all takes a while.
  if (Object.keys(item).every((key, at, keys) => at === 0 || keys[at - 1] < key)) return item
  return Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** JSON with sorted keys, so that the order in which a preset lists them does not matter. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    item !== null && typeof item === 'object' && !Array.isArray(item) ? withSortedKeys(item) : item,
  )
}

/** The SHA-256 of a JSON value, in hexadecimal. */
export function hashValue(value: unknown): string {
  return bytesToHex(sha256(new TextEncoder().encode(canonicalJson(value))))
}

export function hashArrays(arrays: ArrayBufferView[]): string {
  return hashValue(
    arrays.map(({ buffer, byteOffset, byteLength }) =>
      bytesToHex(sha256(new Uint8Array(buffer, byteOffset, byteLength))),
    ),
  )
}
