// Of a table that is mostly zeros, the other cells, so that a method can skip the zeros.
import { sharedWork } from '#core/base/stopwatch'
import { FEWEST_LAZY_COLUMNS, MOST_NON_ZERO_SHARE } from './cell-limits'
import { numericCount, takeColumns, takeInts, type Column, type RoomFor } from './columns'
import { addNonZeroRows, ListedColumn, Siblings } from './listed-column'

/** Cells in lists: one for each column, or one for each row. */
export interface CellLists {
  /** List `n` runs from `starts[n]` to just before `starts[n + 1]`. */
  starts: Int32Array
  /** Each cell's row in a column's list, and its column in a row's. Ascending within a list. */
  places: Int32Array
  values: Float64Array
}

/**
 * For each feature, the cells that are not 0, missing ones included. A nominal feature's list is
 * empty. Null unless most numeric cells are 0.
 */
export function listNonZeros(features: readonly Column[]): CellLists | null {
  const rows = features.at(0)?.values.length ?? 0
  const numeric = numericCount(features)
  if (numeric === 0) return null
  const most = Math.floor(MOST_NON_ZERO_SHARE * rows * numeric)
  const starts = new Int32Array(features.length + 1)
  const found = new Int32Array(most + rows)
  let count = 0
  for (const [feature, column] of features.entries()) {
    const listed = ListedColumn.cellsOf(column)
    if (listed)
      for (let at = listed.start; at < listed.end; at++) found[count++] = listed.places[at]
    else if (column.kind === 'numeric') count = addNonZeroRows(column.values, found, count)
    if (count > most) return null
    starts[feature + 1] = count
  }
  const [places, values] = [found.slice(0, count), new Float64Array(count)]
  features.forEach((column, feature) => {
    const listed = ListedColumn.cellsOf(column)
    for (let at = starts[feature], nth = 0; at < starts[feature + 1]; at++, nth++) {
      values[at] = listed ? listed.values[listed.start + nth] : column.values[places[at]]
    }
  })
  return { starts, places, values }
}

/** Listed once for all the methods of a fold. Not for rows to be scored, which may be filled anew. */
export const nonZeroCells = sharedWork(listNonZeros)

/** Lists by row from lists by column, or the reverse. There will be `count` of them. */
export function transposed({ starts, places, values }: CellLists, count: number): CellLists {
  const turned: CellLists = {
    starts: new Int32Array(count + 1),
    places: new Int32Array(places.length),
    values: new Float64Array(places.length),
  }
  for (let at = 0; at < places.length; at++) turned.starts[places[at] + 1]++
  for (let list = 0; list < count; list++) turned.starts[list + 1] += turned.starts[list]
  const next = turned.starts.slice(0, count)
  for (let list = 0; list < starts.length - 1; list++) {
    for (let at = starts[list]; at < starts[list + 1]; at++) {
      const target = next[places[at]]++
      turned.places[target] = list
      turned.values[target] = values[at]
    }
  }
  return turned
}

function takeLists({ starts, places, values }: CellLists, lists: Int32Array): CellLists {
  const own = new Int32Array(lists.length + 1)
  lists.forEach((list, at) => (own[at + 1] = own[at] + starts[list + 1] - starts[list]))
  const count = own[lists.length]
  const taken = { starts: own, places: new Int32Array(count), values: new Float64Array(count) }
  lists.forEach((list, at) => {
    taken.places.set(places.subarray(starts[list], starts[list + 1]), own[at])
    taken.values.set(values.subarray(starts[list], starts[list + 1]), own[at])
  })
  return taken
}

/** Of lists by column over `count` rows, gives those of some rows, which may repeat. */
export function rowPicker(byColumn: CellLists, count: number): (rows: Int32Array) => CellLists {
  const byRow = transposed(byColumn, count)
  return (rows) => transposed(takeLists(byRow, rows), byColumn.starts.length - 1)
}

/**
 * As `takeColumns`. Of a wide table that is mostly zeros it gives listed columns, so a method that
 * needs only the lists never holds the zeros.
 */
export function columnTaker(features: Column[]): (rows: Int32Array, roomFor?: RoomFor) => Column[] {
  const byColumn = features.length >= FEWEST_LAZY_COLUMNS && listNonZeros(features)
  if (!byColumn) return (rows, roomFor) => takeColumns(features, rows, roomFor)
  const pick = rowPicker(byColumn, features[0].values.length)
  return (rows) => {
    const { starts, places, values } = pick(rows)
    const siblings = new Siblings(ListedColumn.areOfVastTable(features))
    return features.map((column, at) => {
      if (column.kind === 'nominal') return { ...column, values: takeInts(column.values, rows) }
      const cells = { places, values, start: starts[at], end: starts[at + 1] }
      return new ListedColumn(column, rows.length, cells, siblings)
    })
  }
}

/** Whether the zeros of some column are not written out yet. */
export function isListed(features: readonly Column[]): boolean {
  return (
    features.length >= FEWEST_LAZY_COLUMNS &&
    features.some((column) => ListedColumn.cellsOf(column))
  )
}
