import Sqlite from 'better-sqlite3'
import { InputError } from '#core/base/errors'
import { damageError, explained, isSuspect } from './faults'
import { MIGRATIONS, type Migration } from './migrations'

export type Database = Sqlite.Database

/** "BLST", which marks a SQLite file as ours. */
export const APPLICATION_ID = 0x424c5354
export const BUSY_MILLISECONDS = 30_000

export function versionOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number
}

export function refuseNewer(path: string, version: number, migrations: readonly Migration[]): void {
  if (version > migrations.length) {
    throw new InputError(
      `${path} was written by a newer Ballast (database version ${version}; this one reads up to ${migrations.length}). Update Ballast to open it.`,
    )
  }
}

export function migrate(database: Database, migrations: readonly Migration[]): void {
  const advance = database.transaction(() => {
    // Read again under the lock, since another process may have got here first.
    const version = versionOf(database)
    if (version >= migrations.length) return
    const step = migrations[version]
    if (typeof step === 'string') database.exec(step)
    else step(database)
    database.pragma(`application_id = ${APPLICATION_ID}`)
    database.pragma(`user_version = ${version + 1}`)
  })
  while (versionOf(database) < migrations.length) advance.immediate()
}

/** A new database that stays one file, with no log beside it, so that it can be sent. */
export function createFileDatabase(path: string): Database {
  const database = new Sqlite(path)
  database.pragma('auto_vacuum = INCREMENTAL')
  database.pragma('journal_mode = MEMORY')
  migrate(database, MIGRATIONS)
  return database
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
    throw explained(error, path)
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
