import { wasmBase64 } from '../kernels/generated/neighbours'
import { kernelFactory, Layout } from '../kernels/kernel'
import type { Points } from './points'
import { buildTree, type Tree, type TreeNode } from './tree'

/** `k` entries for each query in turn: nearest first, and of equally near rows the lowest. */
export interface Neighbours {
  k: number
  rows: Int32Array
  squaredDistances: Float64Array
}

interface SearchKernel {
  setMetric(numericAxes: number, axes: number, mismatch: number): void
  setTree(nodes: number, boxes: number, cells: number, order: number): void
  setBuffers(query: number, rows: number, distances: number): void
  search(count: number, excludedRow: number): number
}

const createKernel = kernelFactory<SearchKernel>(wasmBase64)
const NONE = -1
const NODE_FIELDS = 4
/** The kernel reads this many cells at a time, so the last leaf needs as many to spare. */
const BLOCK_ROWS = 8

/** Writes the nodes and leaves in the form that the kernel describes. */
function writeTree(
  { root, order }: Tree,
  { numeric, nominal }: Points,
  nodes: Int32Array,
  cells: Float64Array,
): void {
  let branches = 0
  function write({ start, end, children }: TreeNode, node: number): void {
    const branch = children ? branches++ : NONE
    nodes[node * NODE_FIELDS] = start
    nodes[node * NODE_FIELDS + 1] = end
    nodes[node * NODE_FIELDS + 2] = branch
    if (children) {
      write(children[0], 2 * branch + 1)
      write(children[1], 2 * branch + 2)
      return
    }
    let cell = start * (numeric.length + nominal.length)
    for (let first = start; first < end; first += BLOCK_ROWS) {
      const last = Math.min(first + BLOCK_ROWS, end)
      // A loop that sees one kind of array runs faster.
      for (const values of numeric) {
        for (let at = first; at < last; at++) cells[cell++] = values[order[at]]
      }
      for (const codes of nominal) {
        for (let at = first; at < last; at++) cells[cell++] = codes[order[at]]
      }
    }
  }
  write(root, 0)
}

/** Exact nearest neighbours among some candidate rows, in memory linear in their number. */
export class NeighbourSearch {
  /** Offers its memory to the next search. What it found stays valid, but it may find no more. */
  readonly release: () => void
  private readonly kernel: SearchKernel
  private readonly points: Points
  private readonly query: Float64Array
  private readonly foundRows: Int32Array
  private readonly foundDistances: Float64Array

  /** `candidates` are distinct rows of `points`, in any order. */
  constructor(points: Points, candidates: Int32Array) {
    this.points = points
    const tree = buildTree(points, candidates)
    const width = points.numeric.length + points.nominal.length
    const count = candidates.length
    const layout = new Layout()
    const nodes = layout.reserve((2 * tree.branches + 1) * NODE_FIELDS * 4)
    const boxes = layout.reserve(tree.branches * width * 4 * 8)
    const cells = layout.reserve((count * width + BLOCK_ROWS) * 8)
    const order = layout.reserve(count * 4)
    const query = layout.reserve(width * 8)
    const rows = layout.reserve(count * 4)
    const distances = layout.reserve(count * 8)
    const { run, buffer, release } = createKernel(layout)

    writeTree(tree, points, new Int32Array(buffer, nodes), new Float64Array(buffer, cells))
    new Int32Array(buffer, order).set(tree.order)
    run.setMetric(points.numeric.length, width, points.mismatch)
    run.setTree(nodes, boxes, cells, order)
    run.setBuffers(query, rows, distances)
    this.kernel = run
    this.release = release
    this.query = new Float64Array(buffer, query, width)
    this.foundRows = new Int32Array(buffer, rows, count)
    this.foundDistances = new Float64Array(buffer, distances, count)
  }

  /** Neighbours of rows of the search's own points. A row is never its own; its duplicates are. */
  around(rows: Int32Array, k: number): Neighbours {
    return this.find(this.points, rows, k, true)
  }

  /** Neighbours of `rows` of other points from the same metric, such as test or synthetic rows. */
  nearestTo(points: Points, rows: Int32Array, k: number): Neighbours {
    return this.find(points, rows, k, false)
  }

  private find(
    { numeric, nominal }: Points,
    queries: Int32Array,
    k: number,
    areOwn: boolean,
  ): Neighbours {
    const { kernel, query, foundRows, foundDistances } = this
    const rows = new Int32Array(queries.length * k)
    const squaredDistances = new Float64Array(rows.length)
    for (let index = 0; index < queries.length; index++) {
      const row = queries[index]
      for (let axis = 0; axis < numeric.length; axis++) query[axis] = numeric[axis][row]
      for (let axis = 0; axis < nominal.length; axis++)
        query[numeric.length + axis] = nominal[axis][row]
      if (k < 1 || k > foundRows.length || !kernel.search(k, areOwn ? row : NONE)) {
        throw new RangeError(`Cannot find ${k} neighbours among ${foundRows.length} candidates.`)
      }
      for (let rank = 0; rank < k; rank++) {
        rows[index * k + rank] = foundRows[rank]
        squaredDistances[index * k + rank] = foundDistances[rank]
      }
    }
    return { k, rows, squaredDistances }
  }
}

/** The `k` nearest of `candidates` to each of `rows`, where no other search among them follows. */
export function neighboursAmong(
  points: Points,
  candidates: Int32Array,
  rows: Int32Array,
  k: number,
): Neighbours {
  const search = new NeighbourSearch(points, candidates)
  const found = search.around(rows, k)
  search.release()
  return found
}
