// The readers of a table's input columns, which settle their decimal marks and dates together.
import type { NumberForm } from '#core/data/columns'
import type { ReadOptions } from '#core/data/options'
import type { ColumnChoice } from '../column-choice'
import { sampleRows, type RowView, type Table } from '../table'
import type { BuildContext, BuiltColumn } from './context'
import { FeatureReader } from './feature-reader'
import { commonerMark, detectDecimalMarks, type DecimalMark } from './numbers'

export const MARKS = { point: '.', comma: ',' } as const

/** Numbers that were stored as such show nothing about the text's marks. */
function* withStoredNumbersAsZero(rows: Iterable<RowView>): Generator<RowView> {
  for (const row of rows) {
    const text = (index: number): string =>
      Number.isNaN(row.number(index)) ? row.text(index) : '0'
    yield { line: row.line, width: row.width, text, number: () => NaN }
  }
}

/** For each of the columns, the cells by which its type and decimal mark are first judged. */
export function firstCellsOf(table: Table, indices: number[]): string[][] {
  const sample = sampleRows(withStoredNumbersAsZero(table.rows()))
  return indices.map((index) => sample.map(({ cells }) => cells[index]))
}

export function featureReaders(
  table: Table,
  choice: Pick<ColumnChoice, 'names' | 'featureIndices' | 'types'> &
    Partial<Pick<ColumnChoice, 'roles'>> & { trained?: Map<number, NumberForm> },
  decimal: ReadOptions['decimal'],
  context: BuildContext,
  firstCells = firstCellsOf(table, choice.featureIndices),
): FeatureReader[] {
  const { prefersPoint } = table
  const marks = detectDecimalMarks(firstCells, prefersPoint)
  return choice.featureIndices.map((index, at) => {
    const mark = decimal ? MARKS[decimal] : marks[at]
    // Field by field, since spreading takes several times as long, for each of a wide table's columns.
    const { declared, listed, datePattern } = table.columns[index]
    const plan = {
      name: choice.names[index],
      declared,
      listed,
      datePattern,
      index,
      forced: choice.types.get(index),
      role: choice.roles?.get(index),
      trained: choice.trained?.get(index),
      mark,
      prefersPoint,
    }
    return new FeatureReader(plan, context, firstCells[at])
  })
}

export function tableMark(readers: FeatureReader[]): DecimalMark | undefined {
  return commonerMark(readers.map(({ mark }) => mark))
}

/** After the first pass over the rows. `readAgain` makes another for those that need it. */
export function completeColumns(
  readers: FeatureReader[],
  rows: number,
  readAgain: (waiting: FeatureReader[]) => void,
): BuiltColumn[] {
  let waiting = readers
  for (;;) {
    const mark = tableMark(readers)
    for (const reader of waiting) reader.conclude(rows, mark)
    waiting = waiting.filter(({ built }) => !built)
    if (waiting.length === 0) break
    readAgain(waiting)
  }
  const [order, ...others] = new Set(readers.flatMap(({ shownOrder }) => shownOrder ?? []))
  for (const reader of readers) reader.settleDates(others.length === 0 ? order : undefined)
  return readers.flatMap(({ built }) => built ?? [])
}
