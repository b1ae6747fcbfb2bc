// Opens the user's own database: checked, backed up and brought up to date.
import { existsSync, mkdirSync, realpathSync } from 'node:fs'
import { dirname } from 'node:path'
import Sqlite from 'better-sqlite3'
import type { StorageNotice } from '#core/api/storage-types'
import { InputError } from '#core/base/errors'
import { withFile } from '#engine/files/files'
import { roamingDatabasePath } from '#engine/files/paths'
import { backUp } from './backup'
import { findDamage, keepAside } from './damage'
import {
  APPLICATION_ID,
  BUSY_MILLISECONDS,
  migrate,
  openReadOnly,
  refuseNewer,
  versionOf,
  type Database,
} from './database'
import { explained, isDamage, isSuspect } from './faults'
import { MIGRATIONS, type Migration } from './migrations'
import { relocateDatabase } from './relocate'

export type Notify = (notice: StorageNotice) => void

function refuseStrangers(database: Database, migrations: readonly Migration[]): void {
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
  refuseNewer(database.name, version, migrations)
}

/** Under the write lock, so that the backup is the very state that is migrated. All steps or none. */
function upgrade(database: Database, migrations: readonly Migration[], notify: Notify): void {
  if (versionOf(database) >= migrations.length) return
  const backup = database
    .transaction(() => {
      const version = versionOf(database)
      const made = version > 0 && version < migrations.length && backUp(database.name, version)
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
    // It lets deleting give space back. Setting it again would wait for the write lock.
    if (versionOf(database) === 0) database.pragma('auto_vacuum = INCREMENTAL')
    database.pragma('journal_mode = WAL')
    database.pragma('synchronous = NORMAL')
    database.pragma('foreign_keys = ON')
    upgrade(database, migrations, notify)
    return database
  } catch (error) {
    const explanation = explained(error, path)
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
    const admit = (database: Database): void => refuseStrangers(database, migrations)
    const damage = findDamage(path, BUSY_MILLISECONDS, admit)
    if (damage) notify({ kind: 'warning', text: keepAside(path, damage) })
    return connect(path, migrations, notify)
  } catch (error) {
    const explanation = explained(error, path)
    if (!(explanation instanceof Sqlite.SqliteError)) throw explanation
    throw new InputError(`Cannot open the database ${path}: ${explanation.message}.`)
  }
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
