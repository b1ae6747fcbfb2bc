import type { Preferences } from '#core/api/library-types'
import { inTransaction, type Database } from './database'

const DEFAULTS: Preferences = { workers: null, theme: 'system' }

export class PreferenceStore {
  constructor(private readonly database: Database) {}

  get(): Preferences {
    const stored = this.database
      .prepare<[], { name: string; value: string }>('SELECT name, value FROM preferences')
      .all()
      .map(({ name, value }): [string, unknown] => [name, JSON.parse(value)])
    return { ...DEFAULTS, ...Object.fromEntries(stored) }
  }

  set(preferences: Preferences): void {
    const write = this.database.prepare('INSERT OR REPLACE INTO preferences VALUES (?, ?)')
    inTransaction(this.database, () => {
      for (const [name, value] of Object.entries(preferences)) {
        write.run(name, JSON.stringify(value))
      }
    })
  }
}
