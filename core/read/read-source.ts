import { InputError } from '#core/base/errors'
import type { Dataset } from '#core/data/dataset'
import type { ReadOptions } from '#core/data/options'
import { buildDataset } from './build-dataset'
import { excelTable } from './excel/excel-table'
import { isWorkbook } from './excel/signatures'
import type { Workbook } from './excel/workbook'
import type { FileEntry } from './folders/entry'
import type { Source } from './folders/find-sources'
import { foldsTable, readFolds } from './folds/read-folds'
import { namesBeside } from './names-file'
import { tableOfText } from './read-dataset'
import { fileError, type SourceFile, type Table, type TableOptions } from './table'
import { readWithTest } from './test-file/read-with-test'
import { withoutTotals } from './totals/without-totals'

/** SheetJS is a megabyte of code, which other files should not have to wait for. */
export async function openWorkbook(file: SourceFile, isFirstVersion?: boolean): Promise<Workbook> {
  return (await import('./excel/workbook')).readWorkbook(file, isFirstVersion)
}

/** The .names file is looked for beside `named`. */
async function tableOfFile(entry: FileEntry, options: TableOptions, named = entry): Promise<Table> {
  const name = entry.path
  if (isWorkbook(await entry.head())) {
    const workbook = await openWorkbook({ name, bytes: await entry.read() }, options.isFirstVersion)
    return withoutTotals(excelTable(name, workbook, options))
  }
  const bytes = entry.open?.() ?? (await entry.read())
  return tableOfText({ name, bytes }, options, await namesBeside(named))
}

/** The cells of a source in any format, before any column has a type or a role. */
export async function tableOf(entry: Source, options: TableOptions): Promise<Table> {
  return entry.kind === 'folds' ? foldsTable(entry, options) : tableOfFile(entry, options)
}

/** Reads a data set in any format, which is told from the content. */
export async function readSource(
  source: Source,
  options: ReadOptions,
  onProgress?: (share: number) => void,
): Promise<Dataset> {
  if (source.kind === 'folds') return readFolds(source, options, onProgress)
  return buildDataset(await tableOf(source, options), options, onProgress)
}

/** Reads a training file and its labelled test file as one data set. */
export async function readSourceWithTest(
  source: Source,
  test: Source,
  options: ReadOptions,
  onProgress?: (share: number) => void,
): Promise<Dataset> {
  if (source.kind === 'folds') {
    const cause = 'these partitions have their own test files, and cannot take another.'
    throw new InputError(
      (voice) => `${cause} Do without ${voice.option('test')}, or open one tra file.`,
    ).at(source.path)
  }
  if (test.kind === 'folds') {
    throw fileError(
      test.path,
      'this is a set of partitions, not a test file. Name one of its files.',
    )
  }
  const read = (own: ReadOptions): Promise<Table> => tableOfFile(test, own, source)
  return readWithTest(
    await tableOf(source, options),
    { file: test.name, read },
    options,
    onProgress,
  )
}
