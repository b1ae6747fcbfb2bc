import { FEWEST_LAZY_COLUMNS, isVast, MOST_CELLS, MOST_NON_ZERO_SHARE } from './cell-limits'
import { columnAllocator, type NumberForm } from './columns'
import { ListedColumn, Siblings, type ListedCells } from './listed-column'

/** Lists share arrays of this length. Arrays for each would take longer to make than to fill. */
const SHARED_CELLS = 65_536

const newArrays = (length: number): ListedCells => ({
  places: new Int32Array(length),
  values: new Float64Array(length),
  start: 0,
  end: 0,
})

/** Makes the columns of one table, and refuses a vast one that has too few zeros. */
export class TableMemory {
  /** Whether columns of mostly zeros are better held as lists. */
  readonly prefersLists: boolean
  private readonly fresh: () => Float64Array
  private readonly siblings: Siblings
  private cellsLeft: number
  private lastList = newArrays(0)

  constructor(
    readonly rows: number,
    columns: number,
    private readonly refusal: () => Error,
  ) {
    const vast = isVast(rows, columns)
    this.prefersLists = vast || columns > FEWEST_LAZY_COLUMNS
    this.fresh = columnAllocator(columns, rows)
    this.siblings = new Siblings(vast)
    this.cellsLeft = vast ? MOST_CELLS : Infinity
  }

  zeros(): Float64Array {
    this.hold(this.rows)
    return this.fresh()
  }

  codes(): Int32Array {
    this.hold(this.rows)
    return new Int32Array(this.rows)
  }

  /** A list at its longest counts as much as a full column. A negative count gives cells back. */
  holdListed(count: number): void {
    this.hold(count / MOST_NON_ZERO_SHARE)
  }

  /** `pairs` has each cell's row, and then its value. */
  listedColumn(like: NumberForm & { name: string }, rows: number, pairs: number[]): ListedColumn {
    const count = pairs.length / 2
    const fits = this.lastList.end + count <= this.lastList.places.length
    const { places, values, end } = fits ? this.lastList : newArrays(Math.max(count, SHARED_CELLS))
    for (let at = 0; at < count; at++) {
      places[end + at] = pairs[2 * at]
      values[end + at] = pairs[2 * at + 1]
    }
    this.lastList = { places, values, start: end, end: end + count }
    return new ListedColumn(like, rows, this.lastList, this.siblings)
  }

  private hold(cells: number): void {
    if ((this.cellsLeft -= cells) < 0) throw this.refusal()
  }
}

/** A column's cells that are not 0, gathered in ascending rows for as long as they are few. */
export class ListedNumbers {
  /** Each cell's row, and then its value. */
  private readonly pairs: number[] = []

  constructor(private readonly memory: TableMemory) {}

  /** Answers false if the cell cannot be listed. A list has no −0, which a file's hash tells from 0. */
  add(row: number, value: number): boolean {
    if (value === 0) return Object.is(value, 0)
    if (this.pairs.length >= 2 * MOST_NON_ZERO_SHARE * this.memory.rows) return false
    this.memory.holdListed(1)
    this.pairs.push(row, value)
    return true
  }

  /** As `add`, for a whole column. */
  addAll(values: Float64Array): boolean {
    for (let row = 0; row < values.length; row++) if (!this.add(row, values[row])) return false
    return true
  }

  every(holds: (value: number) => boolean): boolean {
    return this.pairs.every((value, at) => at % 2 === 0 || holds(value))
  }

  /** A full column with the cells so far. It takes the place of the list. */
  writtenOut(): Float64Array {
    const { pairs, memory } = this
    memory.holdListed(-pairs.length / 2)
    const values = memory.zeros()
    for (let at = 0; at < pairs.length; at += 2) values[pairs[at]] = pairs[at + 1]
    return values
  }

  column(like: NumberForm & { name: string }, rows: number): ListedColumn {
    return this.memory.listedColumn(like, rows, this.pairs)
  }
}
