// The options that say where a table lies were given for the training file. They hold for the test
// file only as far as they give the training file's columns and labels.
import { InputError } from '#core/base/errors'
import { labelFinder } from '#core/base/same-label'
import type { ReadOptions } from '#core/data/options'
import type { ColumnChoice } from '../column-choice'
import type { Table, TableOptions } from '../table'
import { hasNames, matchColumns } from './match-columns'

export type TableReader = (options: TableOptions) => Promise<Table>

export interface Training {
  table: Table
  choice: ColumnChoice
  labels: string[]
}

function candidates(training: Table, options: ReadOptions): ReadOptions[] {
  const unskipped = { ...options, skip: undefined }
  const detected = { ...unskipped, sheet: undefined, separator: undefined }
  // `skip` is first left out, since it would drop rows in silence from a file that has no title.
  const layouts = [...(options.skip ? [unskipped] : []), options, detected]
  // The training file's names settle whether there is a header, so that is never a doubt.
  const headers = hasNames(training) ? [true, false] : [options.header, false]
  return layouts.flatMap((layout) => headers.map((header) => ({ ...layout, header })))
}

function fits({ table, choice, labels }: Training, test: Table): boolean {
  const { sources, byName } = matchColumns(table, choice, test)
  if (byName) return true
  const source = sources[choice.classIndex]
  const [first] = test.rows()
  if (!first || typeof source === 'string') return false
  return labelFinder(labels)(first.text(source)) !== undefined
}

/** If nothing fits, it is read just as the training file is, and that reading's fault is told. */
export async function testTable(
  training: Training,
  read: TableReader,
  options: ReadOptions,
): Promise<Table> {
  for (const candidate of candidates(training.table, options)) {
    try {
      const table = await read({ ...candidate, knownNames: training.choice.names })
      if (fits(training, table)) return table
    } catch (error) {
      if (!(error instanceof InputError)) throw error
    }
  }
  return read(options)
}
