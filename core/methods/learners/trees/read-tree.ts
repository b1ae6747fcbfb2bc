import { MISSING_CODE, type NominalColumn } from '#core/data/columns'
import type { LabelledRows } from '#core/data/rows'
import {
  childrenOffset,
  exportedBytes,
  featuresOffset,
  missingLeftOffset,
  sharesOffset,
} from '#core/methods/kernels/assembly/trees/common'
import type { TreeKernel } from '#core/methods/kernels/trees'
import { LEAF, type Tree } from './tree'

const NO_CATEGORIES = new Int32Array(0)
const LEAST_SPARE_BYTES = 4608
const MOST_SPARE_BYTES = 65_536

/** Copies trees out of a kernel. They share buffers, which cost more to make than a small tree. */
export class TreeReader {
  private readonly kernel: TreeKernel
  private readonly data: LabelledRows
  private bytes = new Uint8Array(0)
  private used = 0
  private allZero = new Int32Array(0)
  /** For each category's code, the last of all the `listings` that held it. */
  private readonly lastListing: Float64Array
  private listings = 0

  constructor(kernel: TreeKernel, data: LabelledRows, categoryCount: number) {
    this.kernel = kernel
    this.data = data
    this.lastListing = new Float64Array(categoryCount)
  }

  /** The tree just grown. `nodeRows` is the kernel's array that holds its nodes' rows. */
  read(nodeCount: number, nodeRows: Int32Array | Uint16Array): Tree {
    const nominalSplits = this.kernel.run.exportTree(nodeCount)
    const leaves = (nodeCount + 1) / 2
    const classes = this.data.classes.length
    const start = this.copyExported(exportedBytes(nodeCount, classes))
    const { buffer } = this.bytes
    if (this.allZero.length <= nodeCount) this.allZero = new Int32Array(2 * nodeCount)
    const tree: Tree = {
      feature: new Int32Array(buffer, start + featuresOffset(nodeCount, classes), nodeCount),
      child: new Int32Array(buffer, start + childrenOffset(nodeCount, classes), nodeCount),
      threshold: new Float64Array(buffer, start, nodeCount),
      missingLeft: new Uint8Array(buffer, start + missingLeftOffset(nodeCount, classes), nodeCount),
      categoryStart: this.allZero,
      categories: NO_CATEGORIES,
      shares: new Float64Array(buffer, start + sharesOffset(nodeCount), leaves * classes),
    }
    if (nominalSplits > 0) this.listCategories(tree, nodeRows)
    return tree
  }

  /** Returns where in `bytes` the copy starts. */
  private copyExported(size: number): number {
    if (this.used + size > this.bytes.length) {
      const spare = Math.min(this.bytes.length, MOST_SPARE_BYTES)
      this.bytes = new Uint8Array(size + spare + LEAST_SPARE_BYTES)
      this.used = 0
    }
    const start = this.used
    const { buffer, byteOffset } = this.kernel.views.exported
    this.bytes.set(new Uint8Array(buffer, byteOffset, size), start)
    this.used += Math.ceil(size / 8) * 8
    return start
  }

  private listCategories(tree: Tree, nodeRows: Int32Array | Uint16Array): void {
    const { feature, child, missingLeft } = tree
    const categories: number[] = []
    tree.categoryStart = new Int32Array(feature.length + 1)
    for (let node = 0; node < feature.length; node++) {
      const column = feature[node] === LEAF ? undefined : this.data.features[feature[node]]
      if (column?.kind === 'nominal') {
        const otherChild = child[node] + missingLeft[node]
        for (const code of this.categoriesIn(otherChild, nodeRows, column)) categories.push(code)
      }
      tree.categoryStart[node + 1] = categories.length
    }
    tree.categories = new Int32Array(categories)
  }

  /** The codes among a node's rows, ascending. */
  private categoriesIn(
    node: number,
    nodeRows: Int32Array | Uint16Array,
    { values }: NominalColumn,
  ): number[] {
    const { lastListing } = this
    const { nodeStart, nodeEnd } = this.kernel.views
    const listing = ++this.listings
    const codes: number[] = []
    for (let index = nodeStart[node], end = nodeEnd[node]; index < end; index++) {
      const code = values[nodeRows[index]]
      if (code === MISSING_CODE || lastListing[code] === listing) continue
      lastListing[code] = listing
      codes.push(code)
    }
    return codes.length > 1 ? codes.sort((a, b) => a - b) : codes
  }
}
