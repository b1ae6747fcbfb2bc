import type { ReadOptions } from '#core/data/options'
import type { Description } from '#core/data/summary'
import type { Database } from './database'

/** A snapshot, with where it came from and its choice of classes. */
export interface StoredDataset extends Description {
  name: string
  path: string
  options: ReadOptions
  snapshot: string
}

export type OpenedDataset = StoredDataset & { id: number }
export type DatasetRow = Record<keyof StoredDataset, string>

export function toDatasetRow(dataset: StoredDataset): DatasetRow {
  const { name, path, snapshot, options, mapping, summary } = dataset
  return {
    name,
    path,
    snapshot,
    options: JSON.stringify(options),
    mapping: JSON.stringify(mapping),
    summary: JSON.stringify(summary),
  }
}

export function fromDatasetRow(row: DatasetRow): StoredDataset {
  const { name, path, snapshot, options, mapping, summary } = row
  return {
    name,
    path,
    snapshot,
    options: JSON.parse(options) as StoredDataset['options'],
    mapping: JSON.parse(mapping) as StoredDataset['mapping'],
    summary: JSON.parse(summary) as StoredDataset['summary'],
  }
}

/** The data sets on the Data screen. */
export class DatasetStore {
  constructor(private readonly database: Database) {}

  list(): OpenedDataset[] {
    return this.where('TRUE')
  }

  get(id: number): OpenedDataset | undefined {
    return this.where('id = ?', id).at(0)
  }

  /** One file may be open several times, with different options. */
  from(path: string): OpenedDataset[] {
    return this.where('path = ?', path)
  }

  names(): string[] {
    return this.database.prepare<[], string>('SELECT name FROM datasets ORDER BY id').pluck().all()
  }

  private where(condition: string, ...values: unknown[]): OpenedDataset[] {
    return this.database
      .prepare<unknown[], DatasetRow & { id: number }>(
        `SELECT * FROM datasets WHERE ${condition} ORDER BY id`,
      )
      .all(...values)
      .map((row) => ({ ...fromDatasetRow(row), id: row.id }))
  }

  /** Adds the data set, or replaces the one with this id. */
  save(dataset: StoredDataset, id: number | null): OpenedDataset {
    const { lastInsertRowid } = this.database
      .prepare(
        `INSERT OR REPLACE INTO datasets
         VALUES (@id, @name, @path, @options, @snapshot, @mapping, @summary)`,
      )
      .run({ ...toDatasetRow(dataset), id })
    return { ...dataset, id: Number(lastInsertRowid) }
  }

  rename(id: number, name: string): void {
    this.database.prepare('UPDATE datasets SET name = ? WHERE id = ?').run(name, id)
  }

  remove(id: number): void {
    this.database.prepare('DELETE FROM datasets WHERE id = ?').run(id)
  }
}
