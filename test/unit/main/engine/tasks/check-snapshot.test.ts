import { expect, it, onTestFinished } from 'vitest'
import type { Dataset } from '#core/data/dataset'
import { snapshotChunks } from '#core/data/snapshot'
import { checkSnapshot } from '#engine/tasks/merge/checks'
import { recordOf } from '#engine/store/snapshot-record'
import { openStore } from '#engine/store/store'
import { scratchFolder } from '../../../../support/scratch'

const ignored = (...codes: number[]): Dataset['ignored'] => [
  { kind: 'nominal', name: 'id', categories: ['p', 'q'], values: Int32Array.from(codes) },
]
const doubt = { code: 'header-unclear', line: 1, isHeader: true } as const
const sound: Dataset = {
  features: [{ kind: 'numeric', name: 'x', values: Float64Array.of(1, 2, 3) }],
  labels: Int32Array.of(0, 1, 0),
  classes: ['a', 'b'],
  columnNames: ['id', 'x', 'class'],
  classColumn: 3,
  ignored: ignored(0, 1, -1),
  partitions: [Int32Array.of(1, 2, 0), Int32Array.of(2, 1, 1)],
  reading: {
    format: 'delimited',
    classFrom: 'position',
    unlabelledRows: 0,
    doubts: [{ ...doubt, answers: [{ header: true }, { header: false }] }],
  },
  notes: [{ code: 'column-empty', column: 'y' }],
}

/** Stored under the right hash, so that only its content can fail. */
function check(dataset: Dataset): Dataset {
  const store = openStore(scratchFolder().path('a.db'))
  onTestFinished(() => store.close())
  const record = recordOf(dataset)
  for (const [position, bytes] of [...snapshotChunks(dataset)].entries()) {
    store.snapshots.addChunk({ snapshot: record.id, position, bytes })
  }
  store.snapshots.complete(record)
  return checkSnapshot(store.snapshots, record.id).dataset
}

it('takes a snapshot with findings, repeated partitions and ignored columns', () => {
  expect(check(sound)).toEqual(sound)
})

it.each<[string, object]>([
  ['a fold past the rows', { partitions: [Int32Array.of(1, 2, 2e9)] }],
  ['a negative fold', { partitions: [Int32Array.of(1, 2, -1)] }],
  ['an ignored cell of no category', { ignored: ignored(0, 1, 2) }],
  ['a class column past the last', { classColumn: 4 }],
  ['an unknown note', { notes: [{ code: 'no-such-note' }] }],
  ['a doubt with no answer', { reading: { ...sound.reading, doubts: [doubt] } }],
])('refuses one with %s', (_, change) => {
  expect(() => check({ ...sound, ...change })).toThrow('not as Ballast wrote it')
})
