// Other people's databases. SQLite only ever sees a copy: even reading can write beside a file.
import * as fs from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { InputError } from '#core/base/errors'
import { firstBytes, withFile } from '#engine/files/files'
import { APPLICATION_ID, versionOf, type Database } from './database'
import { checkVersion, migrate, MIGRATIONS } from './migrations'

const SQLITE_MARK = 'SQLite format 3\0'
const LOG_HEADER_BYTES = 32
const COPY_ATTEMPTS = 5

/** The log may vanish at any moment, when its writer closes. */
function unlessMissing<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw error
  }
}

/** It changes when the log is folded in or restarted. A log that only grows copies soundly. */
function stateOf(path: string): string {
  const { size, mtimeMs } = fs.statSync(path)
  return [size, mtimeMs, unlessMissing(() => firstBytes(`${path}-wal`, LOG_HEADER_BYTES))].join()
}

function copyWritable(from: string, to: string): void {
  fs.copyFileSync(from, to)
  fs.chmodSync(to, 0o600)
}

/** With its write-ahead log, which holds the last results of a run that was killed or goes on. */
function copyDatabase(path: string, copy: string): void {
  const real = withFile('read', path, () => fs.realpathSync(path))
  if (!fs.statSync(real).isFile()) throw new InputError(`Cannot read ${path}: it is not a file.`)
  if (withFile('read', path, () => firstBytes(real, SQLITE_MARK.length)) !== SQLITE_MARK) {
    throw new InputError(`${path} is not a Ballast database or experiment file.`)
  }
  for (let attempt = 0; attempt < COPY_ATTEMPTS; attempt++) {
    const before = withFile('read', path, () => stateOf(real))
    withFile('write', copy, () => {
      fs.rmSync(`${copy}-wal`, { force: true })
      copyWritable(real, copy)
      unlessMissing(() => copyWritable(`${real}-wal`, `${copy}-wal`))
    })
    if (stateOf(real) === before) return
  }
  throw new InputError(`${path} is being written to. Merge it when its run has ended.`)
}

const identifier = (name: string): string => `"${name.replaceAll('"', '""')}"`

/** Triggers, views and indexes can all hold expressions, and no row needs them. */
function dropExpressions(database: Database): void {
  const objects = database
    .prepare<[], { type: string; name: string }>(
      `SELECT type, name FROM sqlite_schema
       WHERE type IN ('trigger', 'view', 'index') AND sql IS NOT NULL`,
    )
    .all()
  for (const { type, name } of objects) database.exec(`DROP ${type} IF EXISTS ${identifier(name)}`)
}

/** The columns of each ordinary table. `hidden` tells a computed column from a stored one. */
function columnsByTable(database: Database): Map<string, string> {
  const columns = database.prepare('SELECT name, type, pk, hidden FROM pragma_table_xinfo(?)')
  const tables = database
    .prepare<[], string>(
      `SELECT name FROM sqlite_schema
       WHERE type = 'table' AND rootpage > 0 AND name NOT LIKE 'sqlite%'`,
    )
    .pluck()
  return new Map(tables.all().map((table) => [table, JSON.stringify(columns.all(table))]))
}

function checkTables(database: Database): void {
  const model = new Sqlite(':memory:')
  migrate(
    model,
    MIGRATIONS.filter(({ version }) => version <= versionOf(database)),
  )
  const [expected, found] = [columnsByTable(model), columnsByTable(database)]
  model.close()
  for (const [table, columns] of expected) {
    if (found.get(table) !== columns) throw new Error(`the table ${table} is missing or altered`)
    if (database.pragma(`integrity_check(${table})`, { simple: true }) !== 'ok') {
      throw new Error(`the table ${table} fails SQLite's integrity check`)
    }
  }
}

/** Opens a copy, made in the empty `folder`, that holds nothing but rows and is up to date. */
export function openForeign(path: string, folder: string): Database {
  const copy = join(folder, 'copy.db')
  copyDatabase(path, copy)
  const database = new Sqlite(copy)
  try {
    database.pragma('trusted_schema = OFF')
    database.pragma('ignore_check_constraints = ON')
    database.pragma('cell_size_check = ON')
    database.pragma('synchronous = OFF')
    if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
      throw new InputError(`${path} is another program's database, not Ballast's.`)
    }
    checkVersion(path, versionOf(database))
    dropExpressions(database)
    checkTables(database)
    migrate(database)
    return database
  } catch (error) {
    database.close()
    throw error
  }
}
