import Sqlite from 'better-sqlite3'
import { withoutWaiting, type Database } from './database'

export interface CachedCell {
  dataset: number
  method: number
  /** All that the cell depends on besides its place. Under another stamp it is not used. */
  stamp: string
  text: string
}

/** Finished cells, kept so that an experiment opens quickly. Losing them costs only time. */
export class DerivedStore {
  constructor(private readonly database: Database) {}

  cells(experiment: number, dataset: number): CachedCell[] {
    return this.database
      .prepare<[number, number], CachedCell>(
        'SELECT dataset, method, stamp, text FROM derived_cells WHERE experiment = ? AND dataset = ?',
      )
      .all(experiment, dataset)
  }

  /** Does nothing where the database is read-only, busy or full, or the experiment is gone. */
  save(experiment: number, cells: CachedCell[]): void {
    if (cells.length === 0 || this.database.readonly) return
    const add = this.database.prepare('INSERT OR REPLACE INTO derived_cells VALUES (?, ?, ?, ?, ?)')
    try {
      withoutWaiting(this.database, () => {
        for (const { dataset, method, stamp, text } of cells) {
          add.run(experiment, dataset, method, stamp, text)
        }
      })
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError)) throw error
    }
  }
}
