import { z } from 'zod'
import { sum } from '#core/base/math'
import { MISSING_CODE } from '#core/data/columns'
import type { Dataset } from '#core/data/dataset'
import { recordOf } from '../snapshot-record'
import type { SnapshotRecord, SnapshotStore } from '../store/snapshots'
import { ensure, parsed } from './ensure'

const WHAT = 'the stored copy of a data set'

const texts = z.array(z.string())
const headerSchema = z.object({
  rows: z.int().min(1),
  partitionRepeats: z.int().min(0),
  classes: texts,
  columnNames: texts,
  classColumn: z.int().min(1),
  notes: texts,
  reading: z.object({
    format: z.string(),
    unlabelledRows: z.int().min(0),
    doubts: z.array(z.object({ option: z.string(), message: z.string() })),
  }),
  features: z.array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('numeric'), name: z.string() }),
      z.object({ kind: z.literal('nominal'), name: z.string(), categories: texts }),
    ]),
  ),
})

function codesAreKnown({ labels, classes, features }: Dataset): boolean {
  const within = (codes: Int32Array, least: number, { length }: string[]): boolean =>
    codes.every((code) => code >= least && code < length)
  return (
    within(labels, 0, classes) &&
    features.every(
      (one) => one.kind === 'numeric' || within(one.values, MISSING_CODE, one.categories),
    )
  )
}

/** A snapshot's id is the hash of its content, so a changed value shows. */
export function checkSnapshot(
  snapshots: SnapshotStore,
  id: string,
): { dataset: Dataset; record: SnapshotRecord } {
  const { rows, features, hasPartitions } = parsed(headerSchema, snapshots.header(id), WHAT)
  // Before loading, which takes as much memory as the header asks for.
  const widths = features.map(({ kind }) => (kind === 'numeric' ? 8 : 4))
  ensure(rows * (sum(widths) + (hasPartitions ? 8 : 4)) === snapshots.byteCount(id), WHAT)
  const dataset = snapshots.load(id)
  const record = recordOf(dataset)
  ensure(record.id === id && codesAreKnown(dataset), WHAT)
  return { dataset, record }
}
