// Opens Ballast's own databases: checked, backed up and brought up to date.
import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import Sqlite from 'better-sqlite3'
import type { StorageNotice } from '#core/api/library-types'
import { InputError, toProblem } from '#core/base/errors'
import { freeName, renamePatiently, withFile } from '#engine/files/files'
import { roamingDatabasePath } from '#engine/files/paths'
import { findDamage, moveAside } from './damage'
import {
  APPLICATION_ID,
  BUSY_MILLISECONDS,
  openReadOnly,
  versionOf,
  type Database,
} from './database'
import { toUserError, isDamage, isSuspect } from './errors'
import { checkVersion, migrate, MIGRATIONS, pendingMigrations, type Migration } from './migrations'
import { relocateDatabase } from './relocate'

export type Notify = (notice: StorageNotice) => void

/** SQLite makes a system call for each page, so this stores a large table a quarter faster than with 4,096. */
const PAGE_BYTES = 16_384

function checkHeader(database: Database, migrations: readonly Migration[]): void {
  const { owner, version, objects } = database
    .prepare(
      `SELECT application_id AS owner, user_version AS version,
         (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_application_id, pragma_user_version`,
    )
    .get() as { owner: number; version: number; objects: number }
  if (owner !== APPLICATION_ID && objects > 0) {
    throw new InputError(`${database.name} is another program's database. Choose another file.`)
  }
  checkVersion(database.name, version, migrations)
}

/** Copies the database, with what its log holds, into one file beside it. Answers that file's path. */
function backUp(path: string, version: number): string {
  const backup = freeName(`${path}.version-${version}.backup`)
  const draft = `${backup}.part`
  // A connection of its own, since the caller's holds the write lock in a transaction.
  const source = openReadOnly(path)
  try {
    rmSync(draft, { force: true })
    source.pragma('synchronous = FULL')
    source.prepare('VACUUM INTO ?').run(draft)
    renamePatiently(draft, backup)
    return backup
  } catch (error) {
    if (isDamage(error)) throw error
    throw new InputError(
      `${path} is from an earlier Ballast, and is backed up before it is updated. Cannot write ${backup} (${toProblem(error).message}): the disk may be full. The database is unchanged.`,
    )
  } finally {
    source.close()
    for (const end of ['', '-journal']) rmSync(draft + end, { force: true })
  }
}

/** Under the write lock, so that the backup is the very state that is migrated. */
function upgrade(database: Database, migrations: readonly Migration[], notify: Notify): void {
  const isOutdated = (): boolean => pendingMigrations(database, migrations).length > 0
  if (!isOutdated()) return
  const backup = database
    .transaction(() => {
      // Asked again, since another process may have got here first.
      const version = versionOf(database)
      const made = version > 0 && isOutdated() && backUp(database.name, version)
      migrate(database, migrations)
      return made
    })
    .immediate()
  if (backup) {
    const text = `The database was updated for this version of Ballast. It is kept as it was in ${backup}.`
    notify({ kind: 'note', text })
  }
}

function connect(path: string, migrations: readonly Migration[], notify: Notify): Database {
  const database = new Sqlite(path, { timeout: BUSY_MILLISECONDS })
  try {
    if (versionOf(database) === 0) {
      database.pragma(`page_size = ${PAGE_BYTES}`)
      // It lets deleting give space back. Setting it again would wait for the write lock.
      database.pragma('auto_vacuum = INCREMENTAL')
    }
    database.pragma('journal_mode = WAL')
    database.pragma('synchronous = NORMAL')
    database.pragma('foreign_keys = ON')
    upgrade(database, migrations, notify)
    return database
  } catch (error) {
    const explanation = toUserError(error, path)
    closeDatabase(database)
    throw explanation
  }
}

/** Opens the database for writing. It is created if it is missing, or in place of a damaged one. */
export function openDatabase(
  given: string,
  migrations = MIGRATIONS,
  notify: Notify = () => undefined,
): Database {
  withFile('write', given, () => mkdirSync(dirname(given), { recursive: true }))
  const roaming = roamingDatabasePath(given)
  const relocation = roaming && relocateDatabase(roaming, given)
  if (relocation) notify(relocation)
  // SQLite keeps the log beside the file itself, not beside a link to it.
  const path = existsSync(given) ? realpathSync(given) : given
  try {
    const damage = findDamage(path, (database) => checkHeader(database, migrations))
    if (damage) notify({ kind: 'warning', text: moveAside(path, damage) })
    return connect(path, migrations, notify)
  } catch (error) {
    const explanation = toUserError(error, path)
    if (!(explanation instanceof Sqlite.SqliteError)) throw explanation
    throw new InputError(`Cannot open the database ${path}: ${explanation.message}.`)
  }
}

/** A new database that stays one file, with no log beside it, so that it can be sent. */
export function createFileDatabase(path: string): Database {
  const database = new Sqlite(path)
  database.pragma('auto_vacuum = INCREMENTAL')
  database.pragma('journal_mode = MEMORY')
  migrate(database)
  return database
}

/** The last connection to close folds the log into the file, unless it can only read. */
export function closeDatabase(database: Database): void {
  const reader = database.open && isSuspect(database.name) ? openReadOnly(database.name) : null
  try {
    reader?.pragma('user_version')
  } catch (error) {
    if (!isDamage(error)) throw error
  } finally {
    database.close()
    reader?.close()
  }
}
