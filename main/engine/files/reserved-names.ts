// The names that Windows keeps for devices. Node makes such a file all the same, and then Explorer
// and most programs can neither open nor delete it.
import { basename } from 'node:path'

/** In any case, and with any extension. */
export const RESERVED_NAME = /^(con|prn|aux|nul|(com|lpt)[1-9¹²³])(?= *(\.|$))/i

export function isReservedHere(path: string): boolean {
  return process.platform === 'win32' && RESERVED_NAME.test(basename(path))
}

/** What Windows users write for /dev/null. */
export function isNullDevice(path: string): boolean {
  return process.platform === 'win32' && basename(path).toUpperCase() === 'NUL'
}
