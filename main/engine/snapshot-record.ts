import { createHash } from 'node:crypto'
import { hashValue } from '#core/base/hash'
import type { Dataset } from '#core/data/dataset'
import { bytesOf, snapshotArrays, snapshotHeader } from '#core/data/snapshot'
import type { SnapshotRecord } from './store/snapshots'

function sha256(parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex')
}

export function recordOf(dataset: Dataset): SnapshotRecord {
  const header = snapshotHeader(dataset)
  const shape = header.features.map((column) => column.kind === 'nominal' && column.categories)
  // Presets record this hash, and an ignored column must not change it.
  const { ignored = [], ...used } = dataset
  const dataHash = sha256([
    JSON.stringify([header.rows, header.classes, shape]),
    ...snapshotArrays(used),
  ])
  const ignoredHashes = ignored.map(({ values }) => sha256([bytesOf(values)]))
  return { id: hashValue([dataHash, header, ...ignoredHashes]), dataHash, header }
}
