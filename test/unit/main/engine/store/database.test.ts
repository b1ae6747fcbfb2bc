import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { openDatabase } from '#engine/store/open'
import { migrate, MIGRATIONS, type Migration } from '#engine/store/migrations'
import { scratchFolder } from '../../../../support/scratch'

describe('the database', () => {
  const addNotes = 'ALTER TABLE presets ADD COLUMN note TEXT'
  const latest = MIGRATIONS.at(-1)!.version
  const followedBy = (...steps: string[]): Migration[] => [
    ...MIGRATIONS,
    ...steps.map((sql, at) => ({
      version: latest + 1 + at,
      apply: (database: Sqlite.Database) => database.exec(sql),
    })),
  ]
  const ofVersion = (version: number) => (path: string) =>
    openDatabase(path).exec(`PRAGMA user_version = ${version}`).close()
  const withOnePreset = () => {
    const path = scratchFolder().path('deep/er/a.db')
    openDatabase(path).exec("INSERT INTO presets VALUES ('mine', '{}')").close()
    return path
  }

  it('starts with the schema that the release wrote', () => {
    const schemaOf = (database: Sqlite.Database) => {
      const words = (sql: string) => sql.replace(/--.*/g, '').match(/\w+|\S/g)
      const objects = database.prepare(
        'SELECT sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY name',
      )
      const schema = (objects.pluck().all() as string[]).map(words)
      database.close()
      return schema
    }
    const fixture = gunzipSync(readFileSync('test/fixtures/work-6/work.db.gz'))
    const released = new Sqlite(scratchFolder().write('released.db', fixture))
    const created = new Sqlite(':memory:')
    migrate(created, MIGRATIONS.slice(0, 1))
    expect(schemaOf(created)).toEqual(schemaOf(released))
  })

  it('is migrated in order and keeps its rows', () => {
    const migrations = followedBy(addNotes, "UPDATE presets SET note = 'kept'")
    const database = openDatabase(withOnePreset(), migrations)
    expect(database.prepare('SELECT name, note FROM presets').all()).toEqual([
      { name: 'mine', note: 'kept' },
    ])
    expect(database.pragma('user_version', { simple: true })).toBe(latest + 2)
    database.close()
  })

  it('is left as it was by a migration that fails', () => {
    const path = withOnePreset()
    expect(() => openDatabase(path, followedBy('DELETE FROM presets', 'NOT SQL'))).toThrow(path)
    const database = openDatabase(path)
    expect(database.prepare('SELECT count(*) FROM presets').pluck().get()).toBe(1)
    database.close()
  })

  it.each([
    ['newer Ballast', ofVersion(latest + 1)],
    ['from before the first release (database version 1;', ofVersion(1)],
    ['from before the first release (database version 5;', ofVersion(5)],
    ["another program's", (path: string) => new Sqlite(path).exec('CREATE TABLE t (x)').close()],
  ])('is refused and untouched when it is %s', (message, make) => {
    const path = scratchFolder().path('a.db')
    make(path)
    const before = readFileSync(path)
    expect(() => openDatabase(path)).toThrow(message)
    expect(readFileSync(path).equals(before)).toBe(true)
  })

  it('is refused and untouched when it is not a database', () => {
    const text = 'x,y\n'.repeat(100)
    const path = scratchFolder().write('data.csv', text)
    expect(() => openDatabase(path)).toThrow('not a database')
    expect(readFileSync(path, 'utf8')).toBe(text)
  })
})
