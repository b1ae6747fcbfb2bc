// Finds out whether a database is damaged, and moves it out of the way, changing none of its bytes.
import * as fs from 'node:fs'
import Sqlite from 'better-sqlite3'
import { InputError } from '#core/base/errors'
import { isSameFile } from '#engine/files/file-identity'
import { firstBytes, freeName, renamePatiently, withFile } from '#engine/files/files'
import { defaultDatabasePath } from '#engine/files/paths'
import { BUSY_MILLISECONDS, type Database } from './database'
import { isDamage, isSuspect, suspectFlagPath } from './errors'

/** The schema is in the first pages, and outlasts a header that was overwritten. */
const HEAD_BYTES = 1 << 17
const BALLAST_TABLE = 'CREATE TABLE snapshot_chunks'
const BALLAST_HEADER = /^SQLite format 3\0[^]{52}BLST/

function sizeOf(path: string): number {
  return fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0
}

function clearSuspectFlag(path: string): undefined {
  if (isSuspect(path))
    withFile('write', path, () => fs.rmSync(suspectFlagPath(path), { force: true }))
}

function checkIntegrity(database: Database, hasLog: boolean): string | undefined {
  const path = database.name
  // SQLite would read the rest of a last page as zeros. A log may hold that page whole.
  const pageSize = database.pragma('page_size', { simple: true }) as number
  if (!hasLog && sizeOf(path) % pageSize !== 0 && sizeOf(`${path}-wal`) === 0) {
    return 'its end is cut off'
  }
  if (!isSuspect(path)) return undefined
  if (database.pragma('integrity_check(1)', { simple: true }) !== 'ok') {
    return "it fails SQLite's integrity check"
  }
  return clearSuspectFlag(path)
}

/**
 * What is wrong with the file, if anything. Every page is read only if a query has met a bad one.
 * `checkHeader` throws at a database that is not for this program to judge.
 */
export function findDamage(
  path: string,
  checkHeader: (database: Database) => void,
): string | undefined {
  const hasLog = sizeOf(`${path}-wal`) > 0
  if (sizeOf(path) === 0) {
    // SQLite would delete the log of an empty file.
    if (hasLog && fs.existsSync(path)) return 'only its log is left'
    return clearSuspectFlag(path)
  }
  // Closing a connection that can write would fold the log into the file.
  const database = new Sqlite(path, { readonly: hasLog, timeout: BUSY_MILLISECONDS })
  try {
    checkHeader(database)
    return checkIntegrity(database, hasLog)
  } catch (error) {
    if (isDamage(error)) return error.message
    throw error
  } finally {
    database.close()
  }
}

/** A data file that was given to --db by mistake must stay where it is. */
function isBallastFile(path: string): boolean {
  if (isSameFile(path, defaultDatabasePath()) || sizeOf(path) === 0) return true
  const head = withFile('read', path, () => firstBytes(path, HEAD_BYTES))
  return BALLAST_HEADER.test(head) || head.includes(BALLAST_TABLE)
}

/**
 * Does the work while no other process has the database open. SQLite sees that a file was moved,
 * and then closes it without writing. Windows itself refuses to move a file that is open.
 */
function withExclusiveLock(path: string, work: () => void): void {
  if (process.platform === 'win32' || sizeOf(path) === 0) return work()
  const database = new Sqlite(path, { timeout: 0 })
  try {
    try {
      database.pragma('locking_mode = EXCLUSIVE')
      database.pragma('user_version')
    } catch (error) {
      if (error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')) {
        throw new InputError(
          `The database ${path} is damaged, and another Ballast has it open. Close that one, and the next to start will keep the database aside.`,
        )
      }
      if (!isDamage(error)) throw error
    }
    work()
  } finally {
    database.close()
  }
}

/** Answers what the user should be told. */
export function moveAside(path: string, damage: string): string {
  if (!isBallastFile(path)) {
    throw new InputError(
      `Cannot open the database ${path}: ${damage}. Nothing in it is recognisably Ballast's, so it was left as it is. Move it away, or choose another file with --db.`,
    )
  }
  const aside = freeName(`${path}.damaged`)
  withExclusiveLock(path, () =>
    withFile('write', aside, () => {
      for (const end of ['', '-wal']) {
        if (fs.existsSync(path + end)) renamePatiently(path + end, aside + end, path)
      }
      for (const spent of [`${path}-shm`, suspectFlagPath(path)]) fs.rmSync(spent, { force: true })
    }),
  )
  return `The database was damaged (${damage}). It is kept as ${aside}, and Ballast has begun a new one. Your data files are untouched.`
}
