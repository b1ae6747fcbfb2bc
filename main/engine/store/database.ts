import Sqlite from 'better-sqlite3'
import { damageError, toUserError, isSuspect } from './errors'

export type Database = Sqlite.Database

/** "BLST", which marks a SQLite file as ours. */
export const APPLICATION_ID = 0x424c5354
export const BUSY_MILLISECONDS = 30_000

export function versionOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number
}

export function openReadOnly(path: string): Database {
  return new Sqlite(path, { readonly: true, timeout: BUSY_MILLISECONDS })
}

/** Workers read snapshots themselves, which spares the main process copying them across. */
export function readDatabase<T>(path: string, read: (database: Database) => T): T {
  const database = openReadOnly(path)
  try {
    return read(database)
  } catch (error) {
    throw toUserError(error, path)
  } finally {
    database.close()
  }
}

/** Takes the write lock at the start, so that two processes wait for each other, not fail. */
export function inTransaction<T>(database: Database, work: () => T): T {
  if (isSuspect(database.name)) throw damageError(database.name)
  return database.transaction(work).immediate()
}

/** A transaction that fails at once where another process is writing. */
export function withoutWaiting(database: Database, work: () => void): void {
  database.pragma('busy_timeout = 0')
  try {
    inTransaction(database, work)
  } finally {
    database.pragma(`busy_timeout = ${BUSY_MILLISECONDS}`)
  }
}
