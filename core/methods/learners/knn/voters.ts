// The training rows of k-NN, and the search among them.
import { areEqual, indices } from '#core/base/math'
import type { Column } from '#core/data/columns'
import { listNonZeros, nonZeroCells, type CellLists } from '#core/data/non-zero-cells'
import { PastSearches, roomFor } from '#core/methods/neighbours/past-searches'
import { axesOf, type Axis, type Neighbours, type Points } from '#core/methods/neighbours/points'
import { NeighbourSearch } from '#core/methods/neighbours/search'
import { areSparse, unusualCells } from '#core/methods/neighbours/sparse-points'
import { SparseSearch } from '#core/methods/neighbours/sparse-search'
import { encode, encodeCells, encodedZero, type Encoding, type StoredRows } from '../encoding'

export interface Voters {
  encoding: Encoding
  rows(): StoredRows
  nearest(features: readonly Column[], k: number): Neighbours
}

export function votingRows(weights: Float64Array): Int32Array {
  const voting = new Int32Array(weights.length)
  let count = 0
  for (let row = 0; row < weights.length; row++) if (weights[row] > 0) voting[count++] = row
  return voting.subarray(0, count)
}

/** Two one-hot rows that differ in a category differ by 1 in two indicators. */
function pointsOf({ numeric, nominal }: StoredRows, rows: number): Points {
  // The search needs an axis even where every column is empty.
  const hasAxes = numeric.length + nominal.length > 0
  return { numeric: hasAxes ? numeric : [new Float64Array(rows)], nominal, mismatch: 2 }
}

interface Question {
  count: number
  /** The encoded queries, in arrays that nobody else has. */
  content: Axis[]
  search: (k: number) => Neighbours
}

/** The methods of a fold ask about equal test rows, so the neighbours of the last ones are kept. */
function remembering(
  voters: number,
  ask: (features: readonly Column[]) => Question,
): Voters['nearest'] {
  let last: { content: Axis[]; count: number; past: PastSearches } | undefined
  return (features, k) => {
    const { count, content, search } = ask(features)
    if (last?.count !== count || !last.content.every((own, at) => areEqual(own, content[at]))) {
      last = { content, count, past: new PastSearches(voters, roomFor(count)) }
    }
    return last.past.find(indices(count), k, () => (_, depth) => search(depth))
  }
}

/**
 * A model has no end at which to give a kernel back, and a new kernel for each slows small fits.
 * Most models are asked only once, so only a second question keeps its search.
 */
function searchAmong(points: Points, voting: Int32Array): NeighbourSearch['nearestTo'] {
  let wasAsked = false
  let kept: NeighbourSearch | undefined
  return (...question) => {
    if (wasAsked) return (kept ??= new NeighbourSearch(points, voting)).nearestTo(...question)
    wasAsked = true
    using search = new NeighbourSearch(points, voting)
    return search.nearestTo(...question)
  }
}

export function storedVoters(encoding: Encoding, rows: StoredRows, weights: Float64Array): Voters {
  const voting = votingRows(weights)
  const nearestTo = searchAmong(pointsOf(rows, weights.length), voting)
  return {
    encoding,
    rows: () => rows,
    nearest: remembering(voting.length, (features) => {
      const count = features[0].values.length
      const queries = pointsOf(encode(encoding, features), count)
      return {
        count,
        content: axesOf(queries),
        search: (k) => nearestTo(queries, indices(count), k),
      }
    }),
  }
}

/** What `encode` would make of the listed cells, by axis. */
function encodedCells({ numeric }: Encoding, { starts, places, values }: CellLists): CellLists {
  const encoded: CellLists = {
    starts: new Int32Array(numeric.length + 1),
    places: new Int32Array(places.length),
    values: new Float64Array(places.length),
  }
  let count = 0
  numeric.forEach((own, axis) => {
    const [start, end] = [starts[own.feature], starts[own.feature + 1]]
    encoded.places.set(places.subarray(start, end), count)
    encodeCells(own, values.subarray(start, end), encoded.values, count)
    count += end - start
    encoded.starts[axis + 1] = count
  })
  return { ...encoded, places: encoded.places.subarray(0, count) }
}

/** The zeros of a mostly-zero table are never written out, unless the model is saved. */
function sparseVoters(encoding: Encoding, training: Column[], count: number): Voters | null {
  const listed = encoding.nominal.length === 0 && nonZeroCells(training)
  const cells = listed && encodedCells(encoding, listed)
  if (!cells || !areSparse(cells, count)) return null
  const usual = Float64Array.from(encoding.numeric, encodedZero)
  const points = { count, cells, usual, numericAxes: usual.length, mismatch: 0 }
  const search = new SparseSearch(points, indices(count))
  return {
    encoding,
    rows() {
      const { numeric, nominal } = encode(encoding, training)
      return { numeric, nominal }
    },
    nearest: remembering(count, (features) => {
      const rows = features[0].values.length
      const own = listNonZeros(features)
      const queries = own
        ? encodedCells(encoding, own)
        : unusualCells(pointsOf(encode(encoding, features), rows), indices(rows), usual)
      const content = [queries.starts, queries.places, queries.values]
      return { count: rows, content, search: (k) => search.find(queries, rows, k) }
    }),
  }
}

export function fitVoters(encoding: Encoding, training: Column[], weights: Float64Array): Voters {
  const sparse = !weights.includes(0) && sparseVoters(encoding, training, weights.length)
  if (sparse) return sparse
  const { numeric, nominal } = encode(encoding, training)
  return storedVoters(encoding, { numeric, nominal }, weights)
}
