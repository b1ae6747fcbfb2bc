// The centred design of mostly-zero data. Centring would fill the zeros, so each column is measured
// from its 0 instead, and the design's offsets make up the difference.
import { mean } from '#core/base/math'
import type { Column } from '#core/data/columns'
import { ListedColumn, type ListedCells } from '#core/data/listed-column'
import { nonZeroCells, transposed } from '#core/data/non-zero-cells'
import { encodeCells, encodedZero, encodedCodes, encodedWidth, levelsOf } from '../encoding'
import { UNSEEN, type Encoding } from '../encoding'
import type { Design } from './design'

/** Where a column's 0 is no further than this from its mean, measuring from 0 loses no digits. */
const NEAR_ZERO = 1

/** The cells of one column after another, of which the first `count` are in use. */
export class Terms {
  count = 0
  readonly rows: Int32Array
  readonly values: Float64Array

  constructor(private readonly features: readonly Column[]) {
    const { length } = features[0].values
    this.rows = new Int32Array(length)
    this.values = new Float64Array(length)
  }

  /**
   * Answers what every row has besides its term. The model alone decides whether zeros are skipped,
   * so a row's terms do not depend on the other rows.
   */
  list(own: Encoding['numeric'][number], centre: number): number {
    const { values } = this
    const column = this.features[own.feature]
    const zero = encodedZero(own)
    const skipsZeros = Math.abs(zero - centre) <= NEAR_ZERO
    const origin = skipsZeros ? zero : centre
    const listed = skipsZeros && ListedColumn.cellsOf(column)
    const count = listed ? this.copyListed(listed) : this.copyCells(column.values, skipsZeros)
    encodeCells(own, count < values.length ? values.subarray(0, count) : values, values)
    for (let at = 0; at < count; at++) values[at] -= origin
    this.count = count
    return origin - centre
  }

  private copyListed({ places, values, start, end }: ListedCells): number {
    let count = 0
    for (let at = start; at < end; at++) {
      this.rows[count] = places[at]
      this.values[count++] = values[at]
    }
    return count
  }

  private copyCells(cells: Column['values'], skipsZeros: boolean): number {
    const { rows, values } = this
    let count = 0
    for (let row = 0; row < cells.length; row++) {
      if (cells[row] === 0 && skipsZeros) continue
      rows[count] = row
      values[count++] = cells[row]
    }
    return count
  }
}

/** Of the encoded numeric columns, which are not written out together. */
export function encodedMeans({ numeric }: Encoding, features: Column[]): Float64Array {
  const rows = features[0].values.length
  const lists = nonZeroCells(features)
  const encoded = new Float64Array(rows)
  return Float64Array.from(numeric, (own) => {
    const { feature } = own
    const cells = lists
      ? lists.values.subarray(lists.starts[feature], lists.starts[feature + 1])
      : features[feature].values
    encodeCells(own, cells, encoded)
    const share = cells.length / rows
    const listed = share > 0 ? share * mean(encoded.subarray(0, cells.length)) : 0
    return share < 1 ? listed + (1 - share) * encodedZero(own) : listed
  })
}

export function listedDesign(
  { encoding, means }: { encoding: Encoding; means: Float64Array },
  features: Column[],
): Design {
  const rows = features[0].values.length
  const width = encodedWidth({ numeric: encoding.numeric, levels: levelsOf(encoding) }) + 1
  const offsets = new Float64Array(width)
  const byColumn = {
    starts: new Int32Array(means.length + 1),
    places: new Int32Array(rows),
    values: new Float64Array(rows),
  }
  const terms = new Terms(features)
  encoding.numeric.forEach((own, column) => {
    offsets[column] = -terms.list(own, means[column])
    const start = byColumn.starts[column]
    if (start + terms.count > byColumn.places.length) {
      const { places, values } = byColumn
      ;(byColumn.places = new Int32Array(2 * places.length)).set(places)
      ;(byColumn.values = new Float64Array(2 * values.length)).set(values)
    }
    byColumn.places.set(terms.rows.subarray(0, terms.count), start)
    byColumn.values.set(terms.values.subarray(0, terms.count), start)
    byColumn.starts[column + 1] = start + terms.count
  })
  const count = byColumn.starts[means.length]
  const numbers = transposed({ ...byColumn, places: byColumn.places.subarray(0, count) }, rows)

  const codes = encoding.nominal.map((own) => encodedCodes(own, features[own.feature]))
  const starts = numbers.starts.map((start, row) => start + row * (codes.length + 1))
  const [columns, values] = [new Int32Array(starts[rows]), new Float64Array(starts[rows])]
  for (let row = 0, at = 0; row < rows; row++) {
    for (let own = numbers.starts[row]; own < numbers.starts[row + 1]; own++) {
      columns[at] = numbers.places[own]
      values[at++] = numbers.values[own]
    }
    for (let index = 0, first = means.length; index < codes.length; index++) {
      const code = codes[index][row]
      columns[at] = code === UNSEEN ? first : first + code
      values[at++] = code === UNSEEN ? 0 : 1
      first += encoding.nominal[index].seen.length
    }
    columns[at] = width - 1
    values[at++] = 1
  }
  return { rows, width, starts, columns, values, offsets }
}
