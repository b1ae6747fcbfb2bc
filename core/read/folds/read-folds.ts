import type { Finding } from '#core/base/findings/finding'
import { hashValue } from '#core/base/hash'
import { sum } from '#core/base/math'
import { MISSING_CODE } from '#core/data/columns'
import type { Dataset } from '#core/data/dataset'
import type { ReadOptions } from '#core/data/options'
import { unwrapped } from '../archives/unwrap'
import { buildDataset } from '../build-dataset'
import { classCells } from '../class-labels'
import { chooseColumns } from '../column-choice'
import type { FileEntry } from '../folders/entry'
import { checkSize } from '../limits'
import { citedLines } from '../line-numbers'
import { tableOfText } from '../read-dataset'
import { fileError, type RowView, type Table, type TableColumn } from '../table'
import { checkHeaders, headerDifference } from './differences'
import { FIVE_APART, halvingOf, pairHalves, PAIRINGS, REPEATS } from './five-by-two'
import { foldFiles, type FoldFiles, type FoldSet } from './fold-set'
import { rowDifference, RowIds } from './row-ids'

function joinedColumn(tables: Table[], index: number): TableColumn {
  const column = tables[0].columns[index]
  if (typeof column.declared !== 'object') return column
  const values = tables.flatMap(({ columns }) => columns[index].declared ?? [])
  return { ...column, declared: [...new Set(values)] }
}

function* joinedRows(tables: Table[]): Generator<RowView> {
  for (const table of tables) yield* table.rows()
}

/** The rows of all `tables`, one after another. Their headers must agree. */
function joinedTable(fileName: string, tables: Table[]): Table {
  checkHeaders(tables)
  const [first] = tables
  return {
    ...first,
    fileName,
    columns: first.columns.map((_, index) => joinedColumn(tables, index)),
    rowLimit: tables.reduce((total, { rowLimit }) => total + rowLimit, 0),
    rows: () => joinedRows(tables),
    notes() {
      const notes = tables.flatMap((table) => table.notes())
      return [...new Map(notes.map((note) => [hashValue(note), note])).values()]
    },
  }
}

/** What the files of a set stand for. */
interface Layout {
  /** Together they hold each row once. */
  parts: Table[]
  /** The training files that Ballast does not read, each with the rows that it must hold. */
  training: { file: FileEntry; rows: () => number[] }[]
  /** The folds of every repeat but the first, whose folds are `parts`. */
  laterRepeats: () => Int32Array[]
}

async function partitionTable(file: FileEntry, options: ReadOptions): Promise<Table> {
  const content = await unwrapped(file)
  if (content.kind !== 'file')
    throw fileError(file.path, 'this partition is itself a zip. Unpack it.')
  return tableOfText({ name: file.path, bytes: await content.read() }, options)
}

/** One after another, so that an error is always that of the first bad file. */
async function partitionTables(files: FileEntry[], options: ReadOptions): Promise<Table[]> {
  const tables: Table[] = []
  for (const file of files) tables.push(await partitionTable(file, options))
  return tables
}

async function kFoldLayout(
  { tests, training }: FoldFiles,
  options: ReadOptions,
  ids: RowIds,
): Promise<Layout> {
  const parts = await partitionTables(tests, options)
  let rowsOfParts: number[][] | undefined
  const others = (fold: number): number[] =>
    (rowsOfParts ??= parts.map((part) => ids.of(part))).toSpliced(fold, 1).flat()
  return {
    parts,
    training: training.map((file, fold) => ({ file, rows: () => others(fold) })),
    laterRepeats: () => [],
  }
}

async function fiveByTwoLayout(set: FoldSet, options: ReadOptions, ids: RowIds): Promise<Layout> {
  const { tests, training } = foldFiles(set)
  const swaps = tests.length === REPEATS
  const files = swaps ? [...tests, ...training] : tests
  const tables = await partitionTables(files, options)
  checkHeaders(tables)
  const halves = tables.map((table, at) => ({ name: files[at].name, ids: ids.of(table) }))
  const pairs = pairHalves(set.path, halves, swaps ? [FIVE_APART] : PAIRINGS)
  const [first, ...later] = pairs
  const otherHalf = new Map(pairs.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]))
  const laterRepeats = (): Int32Array[] => {
    const rows = first.flatMap((at) => halves[at].ids)
    const labels = first.flatMap((at) => [
      ...classCells(tables[at], chooseColumns(tables[at], options), options).values,
    ])
    return later.map(([half]) =>
      halvingOf(rows, halves[half].ids).filter((_, row) => labels[row] !== MISSING_CODE),
    )
  }
  return {
    parts: first.map((at) => tables[at]),
    training: (swaps ? [] : training).map((file, at) => ({
      file,
      rows: () => halves[otherHalf.get(at) ?? at].ids,
    })),
    laterRepeats,
  }
}

function layoutOf(set: FoldSet, options: ReadOptions, ids: RowIds): Promise<Layout> {
  return set.partitions[0].isFiveByTwo
    ? fiveByTwoLayout(set, options, ids)
    : kFoldLayout(foldFiles(set), options, ids)
}

/**
 * Ballast trains each fold on the other test partitions. That is the published protocol only if
 * the training files hold just those rows.
 */
async function trainingFault(
  layout: Layout,
  options: ReadOptions,
  ids: RowIds,
): Promise<Finding | undefined> {
  for (const { file, rows } of layout.training) {
    const table = await partitionTable(file, options)
    const difference =
      headerDifference(layout.parts[0], table) ?? rowDifference(rows(), ids.of(table))
    if (difference) return { code: 'partitions-withheld', file: file.name, difference }
  }
  return undefined
}

/** Each row's fold. A partition is built alone, so that an error names its file. */
function foldNumbers(parts: Table[], options: ReadOptions): Int32Array {
  const sizes = parts.map((table) => buildDataset(table, options).labels.length)
  const folds = new Int32Array(sum(sizes))
  let start = 0
  sizes.forEach((size, index) => folds.fill(index + 1, start, (start += size)))
  return folds
}

/** The first repeat's test partitions, in order. */
export async function foldsTable(set: FoldSet, options: ReadOptions): Promise<Table> {
  return joinedTable(set.path, (await layoutOf(set, options, new RowIds())).parts)
}

/** A set of KEEL partitions as one data set, whose rows are those of `foldsTable`. */
export async function readFolds(
  set: FoldSet,
  options: ReadOptions,
  onProgress?: (share: number) => void,
): Promise<Dataset> {
  const ids = new RowIds()
  const layout = await layoutOf(set, options, ids)
  const table = joinedTable(set.path, layout.parts)
  checkSize(set.path, table.rowLimit, table.columns.length)
  const partitions = [foldNumbers(layout.parts, options), ...layout.laterRepeats()]
  const fault = await trainingFault(layout, options, ids)
  const dataset = buildDataset(table, options, onProgress)
  const { notes, reading } = dataset
  if ([...notes, ...reading.doubts].some((finding) => citedLines(finding).length > 0)) {
    notes.push({ code: 'partition-lines' })
  }
  if (set.partitions.every(({ part }) => part === 'tst')) {
    notes.push({ code: 'partitions-without-training' })
  }
  return fault === undefined ? { ...dataset, partitions } : { ...dataset, notes: [fault, ...notes] }
}
