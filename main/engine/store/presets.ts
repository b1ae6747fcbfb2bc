import type { Preset } from '#core/experiment/preset/types'
import { inTransaction, type Database } from './database'

export class PresetStore {
  constructor(private readonly database: Database) {}

  list(): Preset[] {
    return this.database
      .prepare<[], string>('SELECT body FROM presets ORDER BY name COLLATE NOCASE')
      .pluck()
      .all()
      .map((body) => JSON.parse(body) as Preset)
  }

  save(preset: Preset, replaces?: string): void {
    inTransaction(this.database, () => {
      if (replaces !== undefined) this.remove(replaces)
      this.database
        .prepare('INSERT INTO presets VALUES (?, ?)')
        .run(preset.name, JSON.stringify(preset))
    })
  }

  remove(name: string): void {
    this.database.prepare('DELETE FROM presets WHERE name = ?').run(name)
  }
}
