// The design matrix of a fit by column. Dense columns lie in the kernel. The others, which are
// indicators or mostly zeros, are lists of their non-zero cells.
import type { Column, NumericColumn } from '#core/data/columns'
import { nonZeroCells, type CellLists } from '#core/data/non-zero-cells'
import {
  createLinearKernel,
  paddedColumns,
  type GramKind,
  type LinearKernel,
} from '../../kernels/linear'
import {
  encodeCells,
  encodedZero,
  encodedCodes,
  encodedWidth,
  levelsOf,
  type Encoding,
} from '../encoding'

/** Up to this many dense columns, a square matrix of them is cheap for any number of rows. */
const NARROW = 64
/** A narrow design up to this size has its zeros written out, so that the square covers all of it. */
const MOST_CELLS_WRITTEN_OUT = 16_000_000
/** A column with a larger share of non-zero cells is dense. */
const MOST_LISTED_SHARE = 1 / 4
const MOST_ROWS_OF_A_SQUARE = 1000
/** A standardised column's mean is no more than rounding error, which is not worth a pass. */
const CENTRED = 1e-14

function affordableGram(rows: number, columns: number): GramKind {
  // The square's cost grows with the cube of the columns, and that of the steps it spares with the cells.
  if (columns <= NARROW || rows >= columns * Math.max(NARROW, columns / 4)) return 'columns'
  return rows <= MOST_ROWS_OF_A_SQUARE && 4 * rows <= columns ? 'rows' : 'none'
}

/** The dense columns come first, and the others after their padding. */
function placeColumns(
  count: number,
  isDense: (at: number) => boolean,
): { positions: Int32Array; dense: number } {
  const positions = new Int32Array(count)
  let dense = 0
  for (let at = 0; at < count; at++) positions[at] = isDense(at) ? dense++ : -1
  for (let at = 0, next = paddedColumns(dense); at < count; at++) {
    if (positions[at] < 0) positions[at] = next++
  }
  return { positions, dense }
}

/** Vectors hold a block of `width` for each class: the dense columns, and then the listed ones. */
export class FittedDesign implements Disposable {
  readonly rows: number
  /** With the intercept's column and the padding. */
  readonly denseWidth: number
  readonly width: number
  readonly gram: GramKind
  readonly kernel: LinearKernel
  /** Where each of a model's coefficients lies in a block. The intercept is the last. */
  readonly positions: Int32Array
  /** Of the encoded numeric columns. */
  readonly means: Float64Array
  /** What each column here exceeds the model's by. Centring a listed column would fill its zeros. */
  readonly offsets: Float64Array
  /** Of each indicator, in the model's order. */
  readonly counts: number[] = []
  private readonly lists: CellLists

  constructor(
    encoding: Encoding,
    features: Column[],
    readonly classes: number,
  ) {
    const { numeric, nominal } = encoding
    const rows = (this.rows = features[0].values.length)
    const given = encodedWidth({ numeric, levels: levelsOf(encoding) }) + 1
    const isAllDense = given <= NARROW && given * rows <= MOST_CELLS_WRITTEN_OUT
    const cells = isAllDense ? null : nonZeroCells(features)
    const countIn = (feature: number): number =>
      cells ? cells.starts[feature + 1] - cells.starts[feature] : rows
    const isDense = (at: number): boolean =>
      at < numeric.length
        ? countIn(numeric[at].feature) > MOST_LISTED_SHARE * rows
        : isAllDense || at === given - 1

    const { positions, dense } = placeColumns(given, isDense)
    const columns = (this.denseWidth = paddedColumns(dense))
    this.width = columns + given - dense
    this.positions = positions
    this.gram = affordableGram(rows, columns)
    this.kernel = createLinearKernel({ rows, columns, classes }, this.gram)

    this.means = new Float64Array(numeric.length)
    this.offsets = new Float64Array(this.width)
    const room = (cells?.places.length ?? 0) + (isAllDense ? 0 : nominal.length * rows)
    this.lists = {
      starts: new Int32Array(given - dense + 1),
      places: new Int32Array(room),
      values: new Float64Array(room),
    }
    numeric.forEach((own, at) => {
      this.means[at] =
        cells && positions[at] >= columns
          ? this.listNumbers(positions[at], own, cells)
          : this.writeNumbers(positions[at], own, features[own.feature].values)
    })
    for (const own of nominal) {
      const first = this.positions[numeric.length + this.counts.length]
      this.addIndicators(first, own.seen.length, encodedCodes(own, features[own.feature]))
    }
    this.lineAt(this.positions[given - 1]).fill(1)
  }

  /** Of complete columns that are scaled already. */
  static of(columns: NumericColumn[], classes: number): FittedDesign {
    const rescalings = [{ origin: 0, halfUnit: 0.5 }]
    const numeric = columns.map((_, feature) => ({ feature, fill: 0, rescalings }))
    return new FittedDesign({ numeric, nominal: [] }, columns, classes)
  }

  [Symbol.dispose](): void {
    this.kernel[Symbol.dispose]()
  }

  /** Writes X · vector to a line of the kernel for each class. */
  multiply(vector: Float64Array, into: 'shares' | 'terms'): void {
    const { classes, width, denseWidth } = this
    const { run, views } = this.kernel
    const { starts, places, values } = this.lists
    const lines = views[into]
    for (let label = 0; label < classes; label++) {
      const block = vector.subarray(label * width, label * width + denseWidth)
      views.factors.set(block, label * denseWidth)
    }
    run.multiply(lines.byteOffset)
    for (let label = 0; label < classes; label++) {
      const line = label * views.stride
      for (let list = 0, at = 0; list < starts.length - 1; list++) {
        const factor = vector[label * width + denseWidth + list]
        for (const end = starts[list + 1]; at < end; at++) {
          lines[line + places[at]] += factor * values[at]
        }
      }
    }
  }

  /** target += Xᵀ · the kernel's terms, where X may have its cells squared. */
  addTransposed(target: Float64Array, { squared = false } = {}): void {
    const { classes, width, denseWidth } = this
    const { run, views } = this.kernel
    const { factors, terms, stride } = views
    const { starts, places, values } = this.lists
    if (squared) run.sumSquareProducts()
    else run.sumProducts()
    for (let label = 0; label < classes; label++) {
      const block = label * width
      const line = label * stride
      for (let at = 0; at < denseWidth; at++) target[block + at] += factors[label * denseWidth + at]
      for (let list = 0, at = 0; list < starts.length - 1; list++) {
        let total = 0
        for (const end = starts[list + 1]; at < end; at++) {
          total += terms[line + places[at]] * (squared ? values[at] * values[at] : values[at])
        }
        target[block + denseWidth + list] += total
      }
    }
  }

  /**
   * The lower triangle of X · diag(1 / penalties) · Xᵀ, without the intercept, in a row-major
   * square. The dense columns' penalties must be 1.
   */
  rowProducts(penalties: Float64Array): Float64Array {
    const { rows, denseWidth, positions } = this
    const { run, views } = this.kernel
    const { starts, places, values } = this.lists
    run.addRowProducts(positions[positions.length - 1])
    const products = new Float64Array(rows * rows)
    for (let row = 0; row < rows; row++) {
      products.set(
        views.gram.subarray(row * views.stride, row * views.stride + row + 1),
        row * rows,
      )
    }
    for (let list = 0; list < starts.length - 1; list++) {
      for (let at = starts[list]; at < starts[list + 1]; at++) {
        const factor = values[at] / penalties[denseWidth + list]
        for (let other = starts[list]; other <= at; other++) {
          products[places[at] * rows + places[other]] += factor * values[other]
        }
      }
    }
    return products
  }

  /** A dense column's cells, in the kernel's memory. */
  lineAt(position: number): Float64Array {
    const { cells, stride } = this.kernel.views
    return cells.subarray(position * stride, position * stride + this.rows)
  }

  /** Centres the column, and answers its mean. */
  private writeNumbers(
    position: number,
    own: Encoding['numeric'][number],
    values: Column['values'],
  ): number {
    const { cells, stride } = this.kernel.views
    const centre = encodeCells(own, values, cells, position * stride) / this.rows
    if (Math.abs(centre) < CENTRED) return 0
    const line = this.lineAt(position)
    for (let row = 0; row < line.length; row++) line[row] -= centre
    return centre
  }

  /** Measures the column from where its zeros lie, and answers its mean. */
  private listNumbers(
    position: number,
    own: Encoding['numeric'][number],
    cells: CellLists,
  ): number {
    const { starts, places, values } = this.lists
    const list = position - this.denseWidth
    const zero = encodedZero(own)
    const [from, to] = [cells.starts[own.feature], cells.starts[own.feature + 1]]
    const listed = values.subarray(starts[list], (starts[list + 1] = starts[list] + to - from))
    for (let at = from; at < to; at++) {
      places[starts[list] + at - from] = cells.places[at]
      listed[at - from] = cells.values[at]
    }
    encodeCells(own, listed, listed)
    let total = 0
    for (let at = 0; at < listed.length; at++) total += listed[at] -= zero
    this.offsets[position] = total / this.rows
    return zero + total / this.rows
  }

  private addIndicators(first: number, levels: number, codes: Int32Array): void {
    const counts = new Int32Array(levels)
    for (let row = 0; row < codes.length; row++) counts[codes[row]]++
    for (const count of counts) this.counts.push(count)
    if (first < this.denseWidth) {
      const { cells, stride } = this.kernel.views
      for (let row = 0; row < codes.length; row++) cells[(first + codes[row]) * stride + row] = 1
      return
    }
    const { places, values } = this.lists
    const starts = this.lists.starts.subarray(first - this.denseWidth)
    counts.forEach((count, level) => (starts[level + 1] = starts[level] + count))
    const next = starts.slice(0, levels)
    for (let row = 0; row < codes.length; row++) places[next[codes[row]]++] = row
    values.fill(1, starts[0], starts[levels])
  }
}
