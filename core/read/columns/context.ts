import type { Column, NumberForm } from '#core/data/columns'
import type { ReadOptions } from '#core/data/options'
import type { DateOrder, Spellings } from '#core/data/reading'
import type { TableMemory } from '#core/data/table-memory'
import type { ColumnType, Role } from '../column-choice'
import { memoryFor } from '../limits'
import type { Table, TableColumn } from '../table'
import { MissingCells } from './missing'
import type { DecimalMark } from './numbers'
import type { ColumnFindings } from './findings'

/** What the builders of one table's columns share. */
export interface BuildContext {
  fileName: string
  missing: MissingCells
  spellings?: Spellings
  /** The file's line for each row that is kept. Its length is the most rows there can be. */
  lines: Int32Array
  /** Its columns are as long as `lines`. */
  memory: TableMemory
  dateOrder?: DateOrder
  /** For a model of version 1. */
  isFirstVersion?: boolean
  /** The distinct texts that all columns hold so far. */
  held: { categories: number; characters: number }
}

/** Refuses a table that is past the limits. */
export function buildContext(
  { fileName, rowLimit, columns }: Table,
  options: ReadOptions,
): BuildContext {
  const memory = memoryFor(fileName, rowLimit, columns.length)
  const { spellings, dateOrder } = options
  const [missing, lines] = [new MissingCells(options.missing), new Int32Array(rowLimit)]
  const held = { categories: 0, characters: 0 }
  return { fileName, missing, spellings, lines, memory, dateOrder, held }
}

/** What is known of an input column before its cells are read. */
export interface FeaturePlan extends Omit<TableColumn, 'excluded'> {
  /** Its position in the table, from 0. */
  index: number
  /** The type that the user, or a model, gave it. */
  forced?: ColumnType
  /** How it was written in a model's training file. */
  trained?: NumberForm
  /** A column with a role is no input. None of its cells is lost, and nothing is said about it. */
  role?: Role
  /** The decimal mark, as given or as the first rows show it. */
  mark?: DecimalMark
  prefersPoint: boolean
}

export interface BuiltColumn extends ColumnFindings {
  column: Column
}

/** The first `rows` values. A copy would double a large table's memory, to free a few bytes. */
export function cutTo<Values extends Float64Array | Int32Array>(
  values: Values,
  rows: number,
): Values {
  return (rows * 8 < values.length * 7 ? values.slice(0, rows) : values.subarray(0, rows)) as Values
}
