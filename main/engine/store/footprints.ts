import { sum } from '#core/base/math'
import type { Footprint } from '#core/report/wording/storage'
import type { Database } from './database'

/** What deleting something would take with it. */
export class Footprints {
  constructor(private readonly database: Database) {}

  ofExperiment(id: number): Footprint {
    const jobs = this.database
      .prepare(
        `SELECT count(*) FILTER (WHERE NOT shared) AS own, count(*) FILTER (WHERE shared) AS shared,
           total(bytes) FILTER (WHERE NOT shared) AS bytes
         FROM (SELECT
             EXISTS (SELECT 1 FROM experiment_jobs WHERE job = key AND experiment != @id) AS shared,
             length(test_rows) + length(actual) + length(scores)
               + ifnull(length(importance), 0) + ifnull(length(curves), 0) AS bytes
           FROM jobs WHERE key IN (SELECT job FROM experiment_jobs WHERE experiment = @id))`,
      )
      .get({ id }) as { own: number; shared: number; bytes: number }
    const imported = this.rows(
      `SELECT name, (
         SELECT total(length(test_rows) + length(actual) + length(predicted) + length(scores))
         FROM imported_folds WHERE experiment = @id AND method = own.method) AS bytes
       FROM imported_methods AS own WHERE experiment = @id ORDER BY method`,
      id,
    )
    const copies = this.rows(
      `SELECT name, (
         SELECT total(length(bytes)) FROM snapshot_chunks WHERE snapshot = own.snapshot) AS bytes
       FROM experiment_datasets AS own WHERE experiment = @id AND snapshot NOT IN (
         SELECT snapshot FROM datasets
         UNION SELECT snapshot FROM experiment_datasets WHERE experiment != @id)
       GROUP BY snapshot ORDER BY position`,
      id,
    )
    return {
      jobs: jobs.own,
      sharedJobs: jobs.shared,
      imported: imported.map(({ name }) => name),
      copies: copies.map(({ name }) => name),
      bytes: [...imported, ...copies].reduce((sum, { bytes }) => sum + bytes, jobs.bytes),
    }
  }

  /** Those whose stored copies nothing else uses, and the size of these copies. */
  ofDatasets(ids: number[]): Pick<Footprint, 'copies' | 'bytes'> {
    const copies = this.database
      .prepare<{ ids: string }, { name: string; bytes: number }>(
        `WITH chosen AS (SELECT value FROM json_each(@ids))
         SELECT name, (
           SELECT total(length(bytes)) FROM snapshot_chunks WHERE snapshot = own.snapshot) AS bytes
         FROM datasets AS own WHERE id IN chosen AND snapshot NOT IN (
           SELECT snapshot FROM datasets WHERE id NOT IN chosen
           UNION SELECT snapshot FROM experiment_datasets)
         GROUP BY snapshot ORDER BY id`,
      )
      .all({ ids: JSON.stringify(ids) })
    return { copies: copies.map(({ name }) => name), bytes: sum(copies.map(({ bytes }) => bytes)) }
  }

  private rows(query: string, id: number): { name: string; bytes: number }[] {
    return this.database.prepare<{ id: number }, { name: string; bytes: number }>(query).all({ id })
  }
}
