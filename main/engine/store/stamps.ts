import { inTransaction, type Database } from './database'
import type { StoredDataset } from './datasets'

type Source = Pick<StoredDataset, 'path' | 'snapshot'>

/** How each file stood on the disk when it last gave a snapshot. */
export class StampStore {
  constructor(private readonly database: Database) {}

  set({ path, snapshot }: Source, stamp: string): void {
    inTransaction(this.database, () =>
      this.database
        .prepare('INSERT OR REPLACE INTO source_stamps VALUES (?, ?, ?)')
        .run(snapshot, path, stamp),
    )
  }

  /** Undefined unless the path was read here: one that a merge brought is never to be looked at. */
  get({ path, snapshot }: Source): string | undefined {
    return this.database
      .prepare<[string, string], string>(
        'SELECT stamp FROM source_stamps WHERE snapshot = ? AND path = ?',
      )
      .pluck()
      .get(snapshot, path)
  }

  /** Every address that a data set, open or in an experiment, was read from, and whether here. */
  sources(): { path: string; isLocal: 0 | 1 }[] {
    return this.database
      .prepare<[], { path: string; isLocal: 0 | 1 }>(
        `WITH used (path, snapshot) AS (
           SELECT path, snapshot FROM experiment_datasets
           UNION SELECT options ->> 'test', snapshot FROM experiment_datasets)
         SELECT * FROM (
           SELECT path, 1 AS isLocal FROM datasets
           UNION SELECT options ->> 'test', 1 FROM datasets
           UNION SELECT path, stamp IS NOT NULL FROM used LEFT JOIN source_stamps USING (snapshot, path))
         WHERE path IS NOT NULL`,
      )
      .all()
  }
}
