import type { DateOrder } from './reading'

/** A day, perhaps with a time, or a time of day alone. */
export const DATE_KINDS = ['calendar', 'clock'] as const
export type DateKind = (typeof DATE_KINDS)[number]

/** How a numeric column was written. Learners take no notice of it. */
export interface NumberForm {
  /** The values are days since 1970, or since midnight. */
  date?: DateKind
  /** How dates such as 01/02/03 were read, if there were any. */
  dateOrder?: DateOrder
  /** The currency or unit of the cells. With "%", the values are fractions. */
  unit?: string
}

export function formOf({ date, dateOrder, unit }: NumberForm): NumberForm {
  return { ...(date && { date }), ...(dateOrder && { dateOrder }), ...(unit && { unit }) }
}

export interface NumericColumn extends NumberForm {
  kind: 'numeric'
  name: string
  /** Finite, or NaN where the cell is missing. */
  values: Float64Array
}

export interface NominalColumn {
  kind: 'nominal'
  name: string
  categories: string[]
  /** Positions in `categories`, or MISSING_CODE. */
  values: Int32Array
}

export type Column = NumericColumn | NominalColumn

export const MISSING_CODE = -1

/** What a missing cell of the column holds. */
export function missingMark({ kind }: Column): number {
  return kind === 'nominal' ? MISSING_CODE : NaN
}

export function isMissing(column: Column, row: number): boolean {
  const value = column.values[row]
  return column.kind === 'numeric' ? Number.isNaN(value) : value === MISSING_CODE
}

export function numericCount(columns: readonly { kind: Column['kind'] }[]): number {
  return columns.reduce((count, { kind }) => count + Number(kind === 'numeric'), 0)
}

export function takeFloats(
  values: Float64Array,
  rows: Int32Array,
  taken: Float64Array = new Float64Array(rows.length),
): Float64Array {
  for (let index = 0; index < rows.length; index++) taken[index] = values[rows[index]]
  return taken
}

export function takeInts(values: Int32Array, rows: Int32Array): Int32Array {
  const taken = new Int32Array(rows.length)
  for (let index = 0; index < rows.length; index++) taken[index] = values[rows[index]]
  return taken
}

/** Where to write a numeric column's rows, in place of new memory. */
export type RoomFor = (feature: number, length: number) => Float64Array

const FEWEST_IN_SLABS = 200
/** Up to this many numbers of several columns share one buffer. */
const SLAB_LENGTH = 8 * 1024 * 1024

/**
 * Gives zeroed arrays for about `count` columns of `length` rows. With thousands of columns, a
 * buffer for each takes longer to allocate and to collect than to fill.
 */
export function columnAllocator(count: number, length: number): () => Float64Array {
  let slab = new ArrayBuffer(0)
  let used = 0
  let left = count
  return () => {
    if (used >= slab.byteLength) {
      const columns = Math.max(1, Math.min(left, Math.floor(SLAB_LENGTH / length)))
      slab = new ArrayBuffer(8 * length * (count < FEWEST_IN_SLABS ? 1 : columns))
      used = 0
    }
    const values = new Float64Array(slab, used, length)
    used += 8 * length
    left--
    return values
  }
}

/** Copies of the columns that hold only `rows`, in that order. A row may repeat. */
export function takeColumns(
  columns: readonly Column[],
  rows: Int32Array,
  roomFor?: RoomFor,
): Column[] {
  const fresh = columnAllocator(numericCount(columns), rows.length)
  return columns.map((column, feature) =>
    column.kind === 'numeric'
      ? {
          ...column,
          values: takeFloats(column.values, rows, roomFor?.(feature, rows.length) ?? fresh()),
        }
      : { ...column, values: takeInts(column.values, rows) },
  )
}
