import { hashValue } from '#core/base/hash'
import type { Dataset } from '#core/data/dataset'
import { restoreSnapshot, snapshotBytes, type SnapshotHeader } from '#core/data/snapshot'
import { isInRange, recordOf } from '../snapshot-record'
import type { Database } from '../database'
import { unlessMalformed, withFindings, type OldHeader } from './released'

const REFERENCES = ['snapshot_chunks', 'datasets', 'experiment_datasets', 'source_stamps']

export interface UpdatedSnapshot {
  id: string
  /** Absent where the stored copy is damaged. */
  dataset?: Dataset
  hadDoubts: boolean
}

function headerFrom(old: OldHeader): SnapshotHeader {
  const { rows, features, classes, columnNames, classColumn, hasPartitions } = old
  const partitionRepeats = hasPartitions ? 1 : 0
  return {
    rows,
    features,
    classes,
    columnNames,
    classColumn,
    partitionRepeats,
    ...withFindings(old),
  }
}

function* chunksOf(database: Database, id: string): Generator<Buffer> {
  yield* database
    .prepare<[string], Buffer>(
      'SELECT bytes FROM snapshot_chunks WHERE snapshot = ? ORDER BY position',
    )
    .pluck()
    .iterate(id)
}

function load(database: Database, id: string, header: SnapshotHeader): Dataset | undefined {
  const bytes = database
    .prepare('SELECT total(length(bytes)) FROM snapshot_chunks WHERE snapshot = ?')
    .pluck()
    .get(id)
  // Before loading, which takes as much memory as the header asks for.
  return bytes === snapshotBytes(header)
    ? restoreSnapshot(header, chunksOf(database, id))
    : undefined
}

/**
 * Gives a snapshot today's header, and the id that follows from it. One whose id was not the hash
 * of its content keeps that id, so that a merge still refuses it.
 */
export function updateSnapshot(database: Database, oldId: string): UpdatedSnapshot {
  const update = (): UpdatedSnapshot => {
    const text = database.prepare<[string], string>('SELECT header FROM snapshots WHERE id = ?')
    const old = JSON.parse(text.pluck().get(oldId) ?? '') as OldHeader
    const header = headerFrom(old)
    const hadDoubts = old.reading.doubts.length > 0
    database
      .prepare('UPDATE snapshots SET header = ? WHERE id = ?')
      .run(JSON.stringify(header), oldId)

    const dataset = load(database, oldId, header)
    const record = dataset && isInRange(dataset) && recordOf(dataset)
    if (!record || hashValue([record.dataHash, old]) !== oldId) return { id: oldId, hadDoubts }
    const { id } = record
    database.prepare('UPDATE snapshots SET id = ? WHERE id = ?').run(id, oldId)
    for (const table of REFERENCES) {
      database.prepare(`UPDATE ${table} SET snapshot = ? WHERE snapshot = ?`).run(id, oldId)
    }
    return { id, dataset, hadDoubts }
  }
  return unlessMalformed(update) ?? { id: oldId, hadDoubts: false }
}
