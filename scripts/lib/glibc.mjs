import { existsSync, readFileSync } from 'node:fs'

/** The oldest glibc that better-sqlite3's Linux binaries load on. */
export const GLIBC_FLOOR = '2.34'

/**
 * Until 2.34, glibc had its version in its file's name. Node's own report is too slow for each start.
 * @returns {string | undefined} this system's version, if it is below the floor
 */
export function oldGlibcVersion() {
  const maps = '/proc/self/maps'
  if (process.platform !== 'linux' || !existsSync(maps)) return undefined
  return /\/libc-(2\.\d+)\.so/.exec(readFileSync(maps, 'latin1'))?.[1]
}
