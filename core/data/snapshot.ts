// A data set as it is stored: a JSON header, and its arrays as one little-endian stream of bytes
// (the labels, each feature, then any partitions, ignored columns, written cells and lines) that is
// cut into chunks. Zeros and short decimals are packed.
import {
  columnAllocator,
  formOf,
  numericCount,
  type Column,
  type NominalColumn,
  type NumericColumn,
} from './columns'
import type { Dataset } from './dataset'
import { ListedColumn } from './listed-column'
import { ChunkPacker, unpacked } from './packed-chunk'

/** Small enough that writing one never stalls the window. */
const CHUNK_BYTES = 4 * 1024 * 1024
const CHUNK_WORDS = CHUNK_BYTES / 4

type ColumnHeader = Omit<NumericColumn, 'values'> | Omit<NominalColumn, 'values'>

type TextHeader = Omit<NominalColumn, 'values'>
type Arrays = 'features' | 'labels' | 'partitions' | 'ignored' | 'asWritten' | 'lines'

export type SnapshotHeader = Omit<Dataset, Arrays> & {
  /** How many repeats of published partitions follow the features. */
  partitionRepeats: number
  rows: number
  features: ColumnHeader[]
  ignored?: TextHeader[]
  asWritten?: TextHeader[]
  hasLines?: true
  /** Of the lines and the text that tie rows to their file, where the rest does not imply them. */
  originsHash?: string
}

const textHeader = ({ kind, name, categories }: NominalColumn): TextHeader => ({
  kind,
  name,
  categories,
})

export function snapshotHeader(dataset: Dataset): SnapshotHeader {
  const { features, labels, partitions = [], ignored, asWritten, lines, ...rest } = dataset
  return {
    ...rest,
    rows: labels.length,
    partitionRepeats: partitions.length,
    features: features.map((column): ColumnHeader =>
      column.kind === 'numeric'
        ? { kind: column.kind, name: column.name, ...formOf(column) }
        : { kind: column.kind, name: column.name, categories: column.categories },
    ),
    ...(ignored && { ignored: ignored.map(textHeader) }),
    ...(asWritten && { asWritten: asWritten.map(textHeader) }),
    ...(lines && { hasLines: true }),
  }
}

export function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength)
}

/** The data set's arrays, in stored order. A listed column's is valid until the next is asked for. */
export function* snapshotArrays(dataset: Dataset): Generator<Column['values']> {
  const { labels, features, partitions = [], ignored = [], asWritten = [], lines } = dataset
  yield labels
  for (const { values } of ListedColumn.inTurn(features)) yield values
  yield* partitions
  for (const { values } of [...ignored, ...asWritten]) yield values
  if (lines) yield lines
}

export function snapshotBytes(header: SnapshotHeader): number {
  const { rows, features, partitionRepeats, ignored = [], asWritten = [], hasLines } = header
  const numeric = numericCount(features)
  const others = partitionRepeats + ignored.length + asWritten.length + (hasLines ? 1 : 0)
  return 4 * rows * (1 + features.length + numeric + others)
}

export function* snapshotChunks(dataset: Dataset): Generator<Uint8Array> {
  const packer = new ChunkPacker()
  for (const array of snapshotArrays(dataset)) {
    for (let start = 0; start < array.byteLength / 4;) {
      const end = Math.min(start + CHUNK_WORDS - packer.wordCount, array.byteLength / 4)
      packer.add({ array, start, end })
      start = end
      if (packer.wordCount === CHUNK_WORDS) yield packer.finish()
    }
  }
  if (packer.wordCount > 0) yield packer.finish()
}

export function restoreSnapshot(header: SnapshotHeader, chunks: Iterable<Uint8Array>): Dataset {
  const { rows, features, partitionRepeats, ignored, asWritten, hasLines, ...rest } = header
  delete rest.originsHash
  const textColumn = (column: TextHeader): NominalColumn => ({
    ...column,
    values: new Int32Array(rows),
  })
  const fresh = columnAllocator(numericCount(features), rows)
  const dataset: Dataset = {
    ...rest,
    ...(partitionRepeats > 0 && {
      partitions: Array.from({ length: partitionRepeats }, () => new Int32Array(rows)),
    }),
    ...(ignored && { ignored: ignored.map(textColumn) }),
    ...(asWritten && { asWritten: asWritten.map(textColumn) }),
    ...(hasLines && { lines: new Int32Array(rows) }),
    labels: new Int32Array(rows),
    features: features.map((column): Column =>
      column.kind === 'numeric'
        ? { ...column, values: fresh() }
        : { ...column, values: new Int32Array(rows) },
    ),
  }
  const arrays = Array.from(snapshotArrays(dataset), bytesOf)
  let [current, filled] = [0, 0]
  let room: Uint8Array | undefined
  for (const stored of chunks) {
    const chunk = unpacked(stored, () => (room ??= new Uint8Array(CHUNK_BYTES)))
    for (let start = 0; start < chunk.length;) {
      const piece = chunk.subarray(start, start + arrays[current].length - filled)
      arrays[current].set(piece, filled)
      start += piece.length
      filled += piece.length
      if (filled === arrays[current].length) [current, filled] = [current + 1, 0]
    }
  }
  if (current < arrays.length) throw new Error('The stored copy of this data set is incomplete.')
  return dataset
}
