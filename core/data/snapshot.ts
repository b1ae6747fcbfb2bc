// A data set as it is stored: a JSON header, and its arrays as one little-endian stream of bytes
// (the labels, each feature, then any partitions, ignored columns, written cells and lines) that is
// cut into chunks. Zeros and short decimals are packed.
import {
  formOf,
  numericCount,
  type Column,
  type NominalColumn,
  type NumericColumn,
} from './columns'
import type { Dataset } from './dataset'
import { ListedColumn } from './listed-column'
import { ChunkPacker, unpacked } from './packed-chunk'
import { ListedNumbers, TableMemory } from './table-memory'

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

/** Fills one array after another with the stream's next bytes. */
function arrayFiller(
  chunks: Iterator<Uint8Array>,
): <Values extends Column['values']>(array: Values) => Values {
  let room: Uint8Array | undefined
  let rest: Uint8Array = new Uint8Array()
  return (array) => {
    const bytes = bytesOf(array)
    for (let filled = 0; filled < bytes.length;) {
      if (rest.length === 0) {
        const next = chunks.next()
        if (next.done) throw new Error('The stored copy of this data set is incomplete.')
        rest = unpacked(next.value, () => (room ??= new Uint8Array(CHUNK_BYTES)))
      }
      const piece = rest.subarray(0, bytes.length - filled)
      bytes.set(piece, filled)
      filled += piece.length
      rest = rest.subarray(piece.length)
    }
    return array
  }
}

function featuresFrom(
  fill: ReturnType<typeof arrayFiller>,
  { rows, features }: SnapshotHeader,
): Column[] {
  const refusal = (): Error => new Error('The stored copy of this data set is past the limits.')
  const memory = new TableMemory(rows, features.length, refusal)
  const cells = new Float64Array(memory.prefersLists ? rows : 0)
  return features.map((column): Column => {
    if (column.kind === 'nominal') return { ...column, values: fill(memory.codes()) }
    if (!memory.prefersLists) return { ...column, values: fill(memory.zeros()) }
    const list = new ListedNumbers(memory)
    if (list.addAll(fill(cells))) return list.column(column, rows)
    const values = list.writtenOut()
    values.set(cells)
    return { ...column, values }
  })
}

export function restoreSnapshot(header: SnapshotHeader, chunks: Iterable<Uint8Array>): Dataset {
  const { rows, partitionRepeats, ignored, asWritten, hasLines, ...rest } = header
  delete rest.originsHash
  const stream = chunks[Symbol.iterator]()
  const fill = arrayFiller(stream)
  const codes = (): Int32Array => fill(new Int32Array(rows))
  const textColumn = (column: TextHeader): NominalColumn => ({ ...column, values: codes() })
  try {
    // In the order of `snapshotArrays`.
    return {
      ...rest,
      labels: codes(),
      features: featuresFrom(fill, header),
      ...(partitionRepeats > 0 && { partitions: Array.from({ length: partitionRepeats }, codes) }),
      ...(ignored && { ignored: ignored.map(textColumn) }),
      ...(asWritten && { asWritten: asWritten.map(textColumn) }),
      ...(hasLines && { lines: codes() }),
    }
  } finally {
    // A query that is left open keeps its database busy.
    stream.return?.()
  }
}
