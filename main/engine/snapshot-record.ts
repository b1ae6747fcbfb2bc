import { createHash } from 'node:crypto'
import { hashValue } from '#core/base/hash'
import { MISSING_CODE } from '#core/data/columns'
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

/** Whether every code stands for a class, a category or a fold. A hash cannot tell: anyone can make one. */
export function isInRange(dataset: Dataset): boolean {
  const { labels, classes, features, ignored = [], partitions = [] } = dataset
  const within = (codes: Int32Array, least: number, end: number): boolean =>
    codes.every((code) => code >= least && code < end)
  return (
    within(labels, 0, classes.length) &&
    partitions.every((folds) => within(folds, 0, labels.length + 1)) &&
    [...features, ...ignored].every(
      (one) => one.kind === 'numeric' || within(one.values, MISSING_CODE, one.categories.length),
    )
  )
}
