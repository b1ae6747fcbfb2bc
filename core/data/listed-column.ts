import { formOf, takeFloats, type Column, type NumberForm, type NumericColumn } from './columns'

/** The cells that are not 0 lie from `start` to just before `end`, in ascending rows. */
export interface ListedCells {
  places: Int32Array
  values: Float64Array
  start: number
  end: number
}

/** Appends to `places` from `count` on, and gives the new count. */
export function addNonZeroRows(values: Float64Array, places: Int32Array, count: number): number {
  for (let row = 0; row < values.length; row++) if (values[row] !== 0) places[count++] = row
  return count
}

/** A column whose zeros are written out only once its `values` are read. */
export class ListedColumn implements NumericColumn {
  readonly kind = 'numeric'
  readonly name: string
  readonly #form: NumberForm
  declare readonly values: Float64Array
  readonly #rows: number
  #cells: ListedCells | Float64Array

  /** An own property, so that a copy of the column has it. One getter keeps all columns of one shape. */
  static readonly #values = {
    enumerable: true,
    get(this: ListedColumn): Float64Array {
      if (this.#cells instanceof Float64Array) return this.#cells
      return (this.#cells = this.#writtenTo(new Float64Array(this.#rows)))
    },
  }

  constructor(like: NumberForm & { name: string }, rows: number, cells: ListedCells) {
    this.name = like.name
    this.#form = formOf(like)
    this.#rows = rows
    this.#cells = cells
    Object.assign(Object.defineProperty(this, 'values', ListedColumn.#values), this.#form)
  }

  /** Nothing once the column has been read, since the reader may have changed it. */
  static cellsOf(column: Column): ListedCells | undefined {
    if (!(column instanceof ListedColumn)) return undefined
    return column.#cells instanceof Float64Array ? undefined : column.#cells
  }

  /** Whether its list alone shows that over half of its cells are 0. */
  static isMostlyZero(column: Column): boolean {
    const cells = ListedColumn.cellsOf(column)
    return !!cells && 2 * (cells.end - cells.start) < (column as ListedColumn).#rows
  }

  /** Lends one column after another as a plain one. Each is valid until the next is asked for. */
  static reader(): <Kind extends Column>(column: Kind) => Kind | NumericColumn {
    let room = new Float64Array()
    return (column) => {
      if (!(column instanceof ListedColumn) || !ListedColumn.cellsOf(column)) return column
      room = room.length === column.#rows ? room.fill(0) : new Float64Array(column.#rows)
      const values = column.#writtenTo(room)
      return { kind: 'numeric', name: column.name, ...column.#form, values }
    }
  }

  /** As `reader` lends them. */
  static *inTurn(columns: readonly Column[]): Generator<Column> {
    const read = ListedColumn.reader()
    for (const column of columns) yield read(column)
  }

  /** Changes one column after another in place. A listed column stays listed. */
  static editor(): (column: Column, change: (values: Column['values']) => void) => void {
    const read = ListedColumn.reader()
    let found = new Int32Array()
    return (column, change) => {
      const lent = read(column)
      change(lent.values)
      if (lent === column || !(column instanceof ListedColumn) || lent.kind !== 'numeric') return
      if (found.length < column.#rows) found = new Int32Array(column.#rows)
      const places = found.slice(0, addNonZeroRows(lent.values, found, 0))
      const values = takeFloats(lent.values, places)
      column.#cells = { places, values, start: 0, end: places.length }
    }
  }

  #writtenTo(zeros: Float64Array): Float64Array {
    const { places, values, start, end } = this.#cells as ListedCells
    for (let at = start; at < end; at++) zeros[places[at]] = values[at]
    return zeros
  }
}
