import { createHash } from 'node:crypto'
import { canonicalJson, hashValue } from '#core/base/hash'
import { MISSING_CODE, type Column } from '#core/data/columns'
import type { Dataset } from '#core/data/dataset'
import { snapshotArrays, snapshotHeader } from '#core/data/snapshot'
import type { SnapshotRecord } from './snapshots'

function sha256(...lists: Iterable<string | Column['values']>[]): string {
  const hash = createHash('sha256')
  for (const parts of lists) for (const part of parts) hash.update(part)
  return hash.digest('hex')
}

function skippedLines(lines: Int32Array = new Int32Array()): number {
  let skipped = 0
  for (let row = 1; row < lines.length; row++)
    skipped += Math.max(0, lines[row] - lines[row - 1] - 1)
  return skipped
}

export function recordOf(dataset: Dataset): SnapshotRecord {
  const header = snapshotHeader(dataset)
  const shape = header.features.map((column) => column.kind === 'nominal' && column.categories)
  // Presets record this hash, and what only ties rows to their file must not change it.
  const { ignored = [], asWritten = [], lines, ...used } = dataset
  const dataHash = sha256(
    [JSON.stringify([header.rows, header.classes, shape])],
    snapshotArrays(used),
  )
  const texts = [...ignored, ...asWritten]
  const arrays = [...texts.map(({ values }) => values), ...(lines ? [lines] : [])]
  const hashes = arrays.map((values) => sha256([values]))
  if (texts.length > 0 || skippedLines(lines) > dataset.reading.unlabelledRows) {
    header.originsHash = hashValue([header.ignored ?? [], header.asWritten ?? [], hashes])
  }
  return { id: sha256([canonicalJson([dataHash, header, ...hashes])]), dataHash, header }
}

/** Whether every code stands for a class, a category or a fold. A hash cannot tell: anyone can make one. */
export function isInRange(dataset: Dataset): boolean {
  const { labels, classes, features, ignored = [], asWritten = [], partitions = [] } = dataset
  const within = (codes: Int32Array, least: number, end: number): boolean =>
    codes.every((code) => code >= least && code < end)
  return (
    within(labels, 0, classes.length) &&
    partitions.every((folds) => within(folds, 0, labels.length + 1)) &&
    [...features, ...ignored, ...asWritten].every(
      (one) => one.kind === 'numeric' || within(one.values, MISSING_CODE, one.categories.length),
    )
  )
}
