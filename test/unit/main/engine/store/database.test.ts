import { readFileSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { openDatabase } from '#engine/store/open'
import { MIGRATIONS } from '#engine/store/migrations'
import { scratchFolder } from '../../../../support/scratch'

describe('the database', () => {
  const addNotes = 'ALTER TABLE presets ADD COLUMN note TEXT'
  const withOnePreset = () => {
    const path = scratchFolder().path('deep/er/a.db')
    openDatabase(path).exec("INSERT INTO presets VALUES ('mine', '{}')").close()
    return path
  }

  it('is migrated in order and keeps its rows', () => {
    const migrations = [...MIGRATIONS, addNotes, "UPDATE presets SET note = 'kept'"]
    const database = openDatabase(withOnePreset(), migrations)
    expect(database.prepare('SELECT name, note FROM presets').all()).toEqual([
      { name: 'mine', note: 'kept' },
    ])
    expect(database.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length + 2)
    database.close()
  })

  it('is left as it was by a migration that fails', () => {
    const path = withOnePreset()
    expect(() => openDatabase(path, [...MIGRATIONS, 'DELETE FROM presets; NOT SQL'])).toThrow(path)
    const database = openDatabase(path)
    expect(database.prepare('SELECT count(*) FROM presets').pluck().get()).toBe(1)
    database.close()
  })

  it.each([
    ['newer Ballast', (path: string) => openDatabase(path, [...MIGRATIONS, addNotes]).close()],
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
