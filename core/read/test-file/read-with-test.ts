// A training file and its test file, built as one table so that both get the same column types.
import { InputError } from '#core/base/errors'
import type { Doubt, Finding } from '#core/base/findings/finding'
import { hashValue } from '#core/base/hash'
import { labelFinder } from '#core/base/same-label'
import { listed, quoted } from '#core/base/text'
import type { Dataset } from '#core/data/dataset'
import type { ReadOptions } from '#core/data/options'
import { buildDataset } from '../build-dataset'
import { classCells, classGaps, labelsIn } from '../class-labels'
import { chooseColumns } from '../column-choice'
import { isMissingWord } from '../columns/missing'
import { withOneSpelling } from '../columns/spellings'
import { citedLines, renumbered } from '../line-numbers'
import { fileError, LineError, lineError, type Table, type TableColumn } from '../table'
import { alignedTable, columnNotes, matchColumns, relabelledRows } from './match-columns'
import { testTable, type TableReader, type Training } from './test-layout'

interface LabelMatch {
  renamed: Map<string, string>
  /** Classes that only the test file has. */
  unknown: string[]
}

function matchLabels(fileName: string, training: string[], test: string[]): LabelMatch {
  if (test.length === 0) {
    const wayOut = 'To score rows that have none, train a model.'
    throw fileError(fileName, `no row of the test file has a label. ${wayOut}`)
  }
  const find = labelFinder(training)
  const renamed = new Map<string, string>()
  const unknown: string[] = []
  for (const label of test) {
    const found = find(label)
    if (found === undefined) unknown.push(label)
    else if (found !== label) renamed.set(label, found)
  }
  // Among many classes, a rare one may well be in the test file alone.
  const isCredible = unknown.length < test.length && training.length > 2
  if (unknown.length === 0 || isCredible) return { renamed, unknown }
  const [own, known, strange] = [test, training, unknown].map((all) => listed(all.map(quoted)))
  const cause = `the test file's labels are ${own}, but the training file's are ${known}.`
  throw new InputError(
    (voice) =>
      `${cause} Write ${strange} as the training file does, or choose another column with ${voice.option('class')}.`,
  ).at(fileName)
}

function labelNotes(file: string, { renamed, unknown }: LabelMatch): Finding[] {
  const pairs = Array.from(renamed, ([test, training]) => ({ test, training }))
  const notes: Finding[] = []
  if (pairs.length > 0) notes.push({ code: 'test-labels-matched', file, pairs })
  if (unknown.length > 0) notes.push({ code: 'test-labels-unknown', file, labels: unknown })
  return notes
}

/** In the joined table the test file's lines count on from here, which tells them apart. */
const TEST_LINES = 1 << 30

function withValues(column: TableColumn, more: TableColumn['declared']): TableColumn {
  if (typeof column.declared !== 'object' || typeof more !== 'object') return column
  const find = labelFinder(column.declared)
  // Another spelling is a new value only where the test file declares both.
  const own = new Set(more)
  const added = more.filter((value) => own.has(find(value) ?? value))
  return { ...column, declared: [...new Set([...column.declared, ...added])] }
}

function joined({ table, choice }: Training, test: Table, labels: LabelMatch): Table {
  const { classIndex } = choice
  const testRows = relabelledRows(test, classIndex, labels.renamed, TEST_LINES)
  // A word that was missing in the training rows must stay so.
  const newClasses = labels.unknown.filter((label) => !isMissingWord(label))
  return {
    ...table,
    columns: table.columns.map((column, at) =>
      withValues(column, at === classIndex ? newClasses : test.columns[at].declared),
    ),
    rowLimit: table.rowLimit + test.rowLimit,
    *rows() {
      yield* table.rows()
      yield* testRows()
    },
  }
}

/** `buildDataset`, with an error on a line of the test file told under that file's name. */
function build(
  table: Table,
  test: Table,
  options: ReadOptions,
  onProgress?: (share: number) => void,
): Dataset {
  try {
    return buildDataset(table, options, onProgress)
  } catch (error) {
    if (!(error instanceof LineError) || error.line < TEST_LINES) throw error
    throw lineError(test.fileName, error.line - TEST_LINES, error.fault)
  }
}

/** A finding about the joined table, with its lines as each file counts them. */
function placed(file: string, finding: Finding): Finding {
  const lines = citedLines(finding)
  const testLines = lines.filter((line) => line >= TEST_LINES).map((line) => line - TEST_LINES)
  if (testLines.length === 0) return finding
  return {
    code: 'in-test-file',
    file,
    finding: renumbered(finding, (line) => line % TEST_LINES),
    ...(testLines.length < lines.length && { testLines }),
  }
}

function doubtAs({ answers, ...finding }: Doubt, convert: (finding: Finding) => Finding): Doubt {
  return { ...convert(finding), answers }
}

/** The rows of `table` and then those of the test file, which is called `file`. */
export async function readWithTest(
  table: Table,
  { file, read }: { file: string; read: TableReader },
  options: ReadOptions,
  onProgress?: (share: number) => void,
): Promise<Dataset> {
  const choice = chooseColumns(table, options)
  const cells = classCells(table, choice, options)
  const spelled = withOneSpelling(cells, table.columns[choice.classIndex], options.spellings)
  const training = { table, choice, labels: labelsIn(spelled.column) }
  if (training.labels.length === 0) {
    throw fileError(table.fileName, 'no row has a label, so there is nothing to train on.')
  }
  const written = await testTable(training, read, options)
  const columns = matchColumns(table, choice, written)
  const test = alignedTable(table, written, columns, options)
  const testTexts = labelsIn(classCells(test, choice, options))
  // A test file of one class does not show by itself that its "-" is a gap.
  const gaps = classGaps(table, choice, [...new Set([...training.labels, ...testTexts])])
  const testLabels = testTexts.filter((text) => !gaps.includes(text))
  const labels = matchLabels(test.fileName, training.labels, testLabels)
  const dataset = build(joined(training, test, labels), test, options, onProgress)

  const inJoined = (finding: Finding): Finding => placed(file, finding)
  const inTest = (finding: Finding): Finding => ({ code: 'in-test-file', file, finding })
  const told = new Set(table.notes().map((note) => hashValue(note)))
  const ownNotes = test.notes().filter((note) => !told.has(hashValue(note)))
  const doubts = [
    ...dataset.reading.doubts.map((doubt) => doubtAs(doubt, inJoined)),
    ...test.reading.doubts.map((doubt) => doubtAs(doubt, inTest)),
  ]
  return {
    ...dataset,
    lines: dataset.lines?.map((line) => line % TEST_LINES),
    partitions: [
      dataset.labels.map((_, row) => ((dataset.lines?.[row] ?? 0) >= TEST_LINES ? 1 : 0)),
    ],
    reading: { ...dataset.reading, testFile: file, doubts },
    notes: [
      ...dataset.notes.map(inJoined),
      ...ownNotes.map(inTest),
      ...columnNotes(file, [table, written], columns),
      ...labelNotes(file, labels),
    ],
  }
}
