import { InputError } from '#core/base/errors'
import { grouped } from '#core/base/text'
import { isVast, MOST_CELLS } from './cell-limits'
import {
  columnAllocator,
  formOf,
  takeFloats,
  type Column,
  type NumberForm,
  type NumericColumn,
} from './columns'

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

function listOf(values: Float64Array, room: Int32Array): ListedCells {
  const places = room.slice(0, addNonZeroRows(values, room, 0))
  return { places, values: takeFloats(values, places), start: 0, end: places.length }
}

function tooManyZeros(): InputError {
  return new InputError(
    `This needs the table's zeros written out, which would pass the limit of ${grouped(MOST_CELLS)} cells. Use fewer rows or columns. Logistic regression and boosted trees skip the zeros, and so does k-NN on complete numbers.`,
  )
}

/** The first columns get a buffer each. Tens of thousands of buffers would keep the collector busy. */
const COLUMNS_OF_A_SLAB = 256

/** What the listed columns of one table, or of one choice of its rows, share. */
export class Siblings {
  readonly writtenOut: ListedColumn[] = []
  private slab: (() => Float64Array) | undefined

  constructor(readonly areOfVastTable: boolean) {}

  zerosFor(column: ListedColumn, rows: number): Float64Array {
    const count = this.writtenOut.push(column)
    if (count % COLUMNS_OF_A_SLAB === 0) this.slab = columnAllocator(COLUMNS_OF_A_SLAB, rows)
    return this.slab?.() ?? new Float64Array(rows)
  }
}

/** A column whose zeros are written out only once its `values` are read. */
export class ListedColumn implements NumericColumn {
  readonly kind = 'numeric'
  readonly name: string
  readonly #form: NumberForm
  declare readonly values: Float64Array
  readonly #rows: number
  #cells: ListedCells | Float64Array
  readonly #siblings: Siblings

  /** An own property, so that a copy of the column has it. One getter keeps all columns of one shape. */
  static readonly #values = {
    enumerable: true,
    get(this: ListedColumn): Float64Array {
      if (this.#cells instanceof Float64Array) return this.#cells
      this.#refusePastLimit()
      return (this.#cells = this.#writtenTo(this.#siblings.zerosFor(this, this.#rows)))
    },
  }

  constructor(
    like: NumberForm & { name: string },
    rows: number,
    cells: ListedCells,
    siblings: Siblings,
  ) {
    this.name = like.name
    this.#form = formOf(like)
    this.#rows = rows
    this.#cells = cells
    this.#siblings = siblings
    Object.assign(Object.defineProperty(this, 'values', ListedColumn.#values), this.#form)
  }

  /** Nothing once the column has been read, since the reader may have changed it. */
  static cellsOf(column: Column): ListedCells | undefined {
    if (!(column instanceof ListedColumn)) return undefined
    return column.#cells instanceof Float64Array ? undefined : column.#cells
  }

  static rowsOf(column: Column): number {
    return column instanceof ListedColumn ? column.#rows : column.values.length
  }

  static areOfVastTable(columns: readonly Column[]): boolean {
    return columns.some(
      (column) => column instanceof ListedColumn && column.#siblings.areOfVastTable,
    )
  }

  /** To be called before all the columns are copied in full. */
  static checkRoom(columns: readonly Column[], rows: number): void {
    if (isVast(rows, columns.length) && ListedColumn.areOfVastTable(columns)) throw tooManyZeros()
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
      column.#cells = listOf(lent.values, found)
    }
  }

  /** The columns that were written out then become lists again, so that other work can go on with them. */
  #refusePastLimit(): void {
    const { areOfVastTable, writtenOut } = this.#siblings
    if (!areOfVastTable || !isVast(this.#rows, writtenOut.length + 1)) return
    const room = new Int32Array(this.#rows)
    for (const column of writtenOut.splice(0)) column.#cells = listOf(column.values, room)
    throw tooManyZeros()
  }

  #writtenTo(zeros: Float64Array): Float64Array {
    const { places, values, start, end } = this.#cells as ListedCells
    for (let at = start; at < end; at++) zeros[places[at]] = values[at]
    return zeros
  }
}
