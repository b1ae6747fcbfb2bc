import { z } from 'zod'
import { DATE_KINDS } from '#core/data/columns'
import type { Dataset } from '#core/data/dataset'
import { readOptionsSchema } from '#core/data/options'
import { snapshotBytes } from '#core/data/snapshot'
import { findingSchema } from '#core/report/wording/finding-schema'
import { isInRange, recordOf } from '#engine/store/snapshot-record'
import type { SnapshotRecord, SnapshotStore } from '#engine/store/snapshots'
import { ensure, parsed } from './ensure'

const WHAT = 'the stored copy of a data set'

const texts = z.array(z.string())
const numeric = z.object({
  kind: z.literal('numeric'),
  name: z.string(),
  date: z.enum(DATE_KINDS).optional(),
})
const nominal = z.object({ kind: z.literal('nominal'), name: z.string(), categories: texts })
const answered = z.object({ answers: z.array(readOptionsSchema).min(1) })
const headerSchema = z
  .object({
    rows: z.int().min(1),
    partitionRepeats: z.int().min(0),
    classes: texts,
    columnNames: texts,
    classColumn: z.int().min(1),
    notes: z.array(findingSchema),
    reading: z.object({
      format: z.string(),
      testFile: z.string().optional(),
      identifiers: texts.optional(),
      unlabelledRows: z.int().min(0),
      doubts: z.array(findingSchema.refine((doubt) => answered.safeParse(doubt).success)),
    }),
    features: z.array(z.discriminatedUnion('kind', [numeric, nominal])),
    ignored: z.array(nominal).optional(),
    asWritten: z.array(nominal).optional(),
    hasLines: z.literal(true).optional(),
  })
  .refine(({ classColumn, columnNames }) => classColumn <= columnNames.length)

/** A snapshot's id is the hash of its content, so a changed value shows. */
export function checkSnapshot(
  snapshots: SnapshotStore,
  id: string,
): { dataset: Dataset; record: SnapshotRecord } {
  const header = snapshots.header(id)
  parsed(headerSchema, header, WHAT)
  // Before loading, which takes as much memory as the header asks for.
  ensure(snapshotBytes(header) === snapshots.byteCount(id), WHAT)
  const dataset = snapshots.load(id)
  const record = recordOf(dataset)
  ensure(record.id === id && isInRange(dataset), WHAT)
  return { dataset, record }
}
