import { InputError } from '#core/base/errors'
import { APPLICATION_ID, versionOf, type Database } from './database'
import { VERSION_6_SCHEMA } from './version-6'
import { toVersion7 } from './version-7/migrate'

export interface Migration {
  /** The version that the database has afterwards. */
  version: number
  apply(database: Database): void
}

/** The first one creates the tables. Once released, an entry never changes: add another. */
export const MIGRATIONS: readonly Migration[] = [
  { version: 6, apply: (database) => database.exec(VERSION_6_SCHEMA) },
  { version: 7, apply: toVersion7 },
]

/** A new, empty database has version 0. */
export function checkVersion(path: string, version: number, migrations = MIGRATIONS): void {
  const [first, last] = [migrations[0].version, migrations[migrations.length - 1].version]
  if (version > last) {
    throw new InputError(
      `${path} was written by a newer Ballast (database version ${version}; this one reads up to ${last}). Update Ballast to open it.`,
    )
  }
  if (version !== 0 && version < first) {
    throw new InputError(
      `${path} was written by a development build of Ballast from before the first release (database version ${version}; this one reads ${first} to ${last}). It is unchanged. Move it away, or choose another file.`,
    )
  }
}

export function pendingMigrations(database: Database, migrations = MIGRATIONS): Migration[] {
  const current = versionOf(database)
  return migrations.filter(({ version }) => version > current)
}

/** Applies all the pending migrations or none. */
export function migrate(database: Database, migrations = MIGRATIONS): void {
  const applyAll = database.transaction(() => {
    for (const { version, apply } of pendingMigrations(database, migrations)) {
      apply(database)
      database.pragma(`application_id = ${APPLICATION_ID}`)
      database.pragma(`user_version = ${version}`)
    }
  })
  applyAll.immediate()
}
