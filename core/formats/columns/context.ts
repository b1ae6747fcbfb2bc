import type { Column } from '#core/data/columns'
import type { Spellings } from '#core/data/reading'
import type { MissingCells } from './missing'
import type { Remarks } from './remarks'

/** What the builders of one table's columns share. */
export interface BuildContext {
  fileName: string
  missing: MissingCells
  spellings?: Spellings
  /** The file's line for each row that is kept. Its length is the most rows there can be. */
  lines: Int32Array
  /** The distinct texts that all columns hold so far. */
  held: { categories: number; characters: number }
}

export interface BuiltColumn extends Remarks {
  column: Column
}

/** The first `rows` values. A copy would double a large table's memory, to free a few bytes. */
export function cutTo<Values extends Float64Array | Int32Array>(
  values: Values,
  rows: number,
): Values {
  return (rows * 8 < values.length * 7 ? values.slice(0, rows) : values.subarray(0, rows)) as Values
}
