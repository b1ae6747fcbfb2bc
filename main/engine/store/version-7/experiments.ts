import { hashValue } from '#core/base/hash'
import type { SnapshotHeader } from '#core/data/snapshot'
import type { Preset } from '#core/experiment/preset/types'
import { identityOf, type SnapshotFacts } from '../identity'
import type { Database } from '../database'
import { fromDatasetRow, type DatasetRow } from '../datasets'
import { unlessMalformed } from './released'

interface Plan {
  identity: string
  preset: Preset
  datasets: DatasetRow[]
  jobs: { key: string }[]
}

function planOf(database: Database, id: number): Plan {
  const all = <T>(sql: string): T[] => database.prepare<[number], T>(sql).all(id)
  const [{ identity, preset }] = all<{ identity: string; preset: string }>(
    'SELECT identity, preset FROM experiments WHERE id = ?',
  )
  return {
    identity,
    preset: JSON.parse(preset) as Preset,
    datasets: all('SELECT * FROM experiment_datasets WHERE experiment = ? ORDER BY position'),
    jobs: all(
      `SELECT job AS key FROM experiment_jobs WHERE experiment = ?
       ORDER BY dataset, method, repeat, fold`,
    ),
  }
}

function idsIn(database: Database): number[] {
  return database.prepare<[], number>('SELECT id FROM experiments ORDER BY id').pluck().all()
}

/** Those whose identity is the one that version 6 gave: no drafts, and none that was altered. */
export function verifiedExperiments(database: Database): Set<number> {
  const isVerified = (id: number): boolean => {
    const { identity, preset, datasets, jobs } = planOf(database, id)
    const named = datasets.map(({ name, snapshot }) => [name, snapshot])
    return identity === hashValue([{ ...preset, datasets: named }, jobs.map(({ key }) => key)])
  }
  return new Set(idsIn(database).filter((id) => unlessMalformed(() => isVerified(id))))
}

function snapshotsIn(database: Database): SnapshotFacts {
  const field = (name: string, id: string): string =>
    database.prepare(`SELECT ${name} FROM snapshots WHERE id = ?`).pluck().get(id) as string
  return {
    dataHash: (id) => field('data_hash', id),
    header: (id) => JSON.parse(field('header', id)) as SnapshotHeader,
  }
}

function updateExperiment(database: Database, id: number, isVerified: boolean): void {
  const { preset: old, jobs, ...plan } = planOf(database, id)
  const datasets = plan.datasets.map(fromDatasetRow)
  const preset: Preset = {
    ...old,
    datasets: datasets.map(({ path, options }) => ({ path, ...options })),
    validation: { ...old.validation, duplicates: 'split' },
  }
  const identify = (): string => {
    const isTaken = database.prepare('SELECT 1 FROM experiments WHERE identity = ?')
    // Two that differed only in a reader's notes would now be one, so the later gets a suffix.
    for (let suffix = 2; ; suffix++) {
      const identity = identityOf(preset, datasets, jobs, snapshotsIn(database))
      if (!isTaken.get(identity)) return identity
      preset.name = `${old.name} (${suffix})`
    }
  }
  const identity = (isVerified && unlessMalformed(identify)) || plan.identity
  database
    .prepare('UPDATE experiments SET identity = ?, preset = ? WHERE id = ?')
    .run(identity, JSON.stringify(preset), id)
}

/** Once their data sets are pinned. Only the `verified` get the identity that a merge will expect. */
export function updateExperiments(database: Database, verified: Set<number>): void {
  for (const id of idsIn(database)) {
    unlessMalformed(() => updateExperiment(database, id, verified.has(id)))
  }
}
