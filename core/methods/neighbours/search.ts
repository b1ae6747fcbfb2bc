import {
  BLOCK_ROWS,
  BOX_BYTES,
  BRANCH,
  END,
  LEAF,
  leftChildOf,
  NODE_BYTES,
  START,
} from '../kernels/assembly/neighbours/common'
import type * as workspace from '../kernels/assembly/neighbours/workspace'
import { wasmBase64 } from '../kernels/generated/neighbours'
import { kernelFactory, Layout, type Kernel } from '../kernels/kernel'
import type { Points } from './points'
import { buildTree, type Tree, type TreeNode } from './tree'

/** `k` entries for each query in turn: nearest first, and of equally near rows the lowest. */
export interface Neighbours {
  k: number
  rows: Int32Array
  squaredDistances: Float64Array
}

interface SearchKernel {
  encloseNodes(): void
  search(count: number, excludedRow: number): number
}

interface SearchViews {
  query: Float64Array
  foundRows: Int32Array
  foundDistances: Float64Array
}

const createKernel = kernelFactory<SearchKernel, typeof workspace>(wasmBase64)
const NO_ROW = -1

/** Writes the nodes and leaves in the form that the kernel describes. */
function writeTree(
  { root, order }: Tree,
  { numeric, nominal }: Points,
  nodes: Int32Array,
  cells: Float64Array,
): void {
  let branches = 0
  function write({ start, end, children }: TreeNode, node: number): void {
    const branch = children ? branches++ : LEAF
    nodes[(node * NODE_BYTES + START) >> 2] = start
    nodes[(node * NODE_BYTES + END) >> 2] = end
    nodes[(node * NODE_BYTES + BRANCH) >> 2] = branch
    if (children) {
      write(children[0], leftChildOf(branch))
      write(children[1], leftChildOf(branch) + 1)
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
export class NeighbourSearch implements Disposable {
  private readonly kernel: Kernel<SearchKernel, SearchViews>
  private readonly points: Points

  /** `candidates` are distinct rows of `points`, in any order. */
  constructor(points: Points, candidates: Int32Array) {
    this.points = points
    const tree = buildTree(points, candidates)
    const width = points.numeric.length + points.nominal.length
    const count = candidates.length
    const layout = new Layout()
    const at: typeof workspace = {
      numericAxes: points.numeric.length,
      axes: width,
      mismatch: points.mismatch,
      nodes: layout.reserve((2 * tree.branches + 1) * NODE_BYTES),
      boxes: layout.reserve(tree.branches * width * BOX_BYTES),
      cells: layout.reserve((count * width + BLOCK_ROWS) * 8),
      order: layout.reserve(count * 4),
      query: layout.reserve(width * 8),
      foundRows: layout.reserve(count * 4),
      foundDistances: layout.reserve(count * 8),
    }
    this.kernel = createKernel(layout, at, (buffer) => ({
      query: new Float64Array(buffer, at.query, width),
      foundRows: new Int32Array(buffer, at.foundRows, count),
      foundDistances: new Float64Array(buffer, at.foundDistances, count),
    }))
    const { run, buffer } = this.kernel
    writeTree(tree, points, new Int32Array(buffer, at.nodes), new Float64Array(buffer, at.cells))
    new Int32Array(buffer, at.order).set(tree.order)
    run.encloseNodes()
  }

  /** Neighbours of rows of the search's own points. A row is never its own; its duplicates are. */
  around(rows: Int32Array, k: number): Neighbours {
    return this.find(this.points, rows, k, true)
  }

  /** Neighbours of `rows` of other points from the same metric, such as test or synthetic rows. */
  nearestTo(points: Points, rows: Int32Array, k: number): Neighbours {
    return this.find(points, rows, k, false)
  }

  /** What it found stays valid. */
  [Symbol.dispose](): void {
    this.kernel[Symbol.dispose]()
  }

  private find(
    { numeric, nominal }: Points,
    queries: Int32Array,
    k: number,
    areOwn: boolean,
  ): Neighbours {
    const { query, foundRows, foundDistances } = this.kernel.views
    const { run } = this.kernel
    const rows = new Int32Array(queries.length * k)
    const squaredDistances = new Float64Array(rows.length)
    for (let index = 0; index < queries.length; index++) {
      const row = queries[index]
      for (let axis = 0; axis < numeric.length; axis++) query[axis] = numeric[axis][row]
      for (let axis = 0; axis < nominal.length; axis++)
        query[numeric.length + axis] = nominal[axis][row]
      if (k < 1 || k > foundRows.length || !run.search(k, areOwn ? row : NO_ROW)) {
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
  using search = new NeighbourSearch(points, candidates)
  return search.around(rows, k)
}
