import type { NumericColumn } from '#core/data/columns'
import { ListedColumn, type ListedCells } from '#core/data/listed-column'

const SHARED_CELLS = 65_536

/** Gives room for one list after another. Arrays for each would take longer to make than to fill. */
export function listAllocator(): (count: number) => ListedCells {
  let last: ListedCells = { places: new Int32Array(), values: new Float64Array(), start: 0, end: 0 }
  return (count) => {
    const { places, values, end } = last
    if (end + count <= places.length)
      return (last = { places, values, start: end, end: end + count })
    const room = Math.max(count, SHARED_CELLS)
    return (last = {
      places: new Int32Array(room),
      values: new Float64Array(room),
      start: 0,
      end: count,
    })
  }
}

/** A column's cells that are not 0, gathered in ascending rows for as long as they are few. */
export class ListedNumbers {
  /** Each cell's row, and then its value. */
  private readonly pairs: number[] = []

  constructor(
    private readonly most: number,
    private readonly newList: (count: number) => ListedCells,
  ) {}

  /** Answers false if the cell cannot be listed. A list has no −0, which a file's hash tells from 0. */
  add(row: number, value: number): boolean {
    if (value === 0) return Object.is(value, 0)
    if (this.pairs.length >= 2 * this.most) return false
    this.pairs.push(row, value)
    return true
  }

  every(holds: (value: number) => boolean): boolean {
    return this.pairs.every((value, at) => at % 2 === 0 || holds(value))
  }

  writtenTo(zeros: Float64Array): Float64Array {
    const { pairs } = this
    for (let at = 0; at < pairs.length; at += 2) zeros[pairs[at]] = pairs[at + 1]
    return zeros
  }

  column(name: string, rows: number): NumericColumn {
    const { pairs } = this
    const cells = this.newList(pairs.length / 2)
    for (let at = 0, next = cells.start; at < pairs.length; at += 2, next++) {
      cells.places[next] = pairs[at]
      cells.values[next] = pairs[at + 1]
    }
    return new ListedColumn({ name }, rows, cells)
  }
}
