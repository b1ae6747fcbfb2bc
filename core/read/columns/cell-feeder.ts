import { SparseRow } from '../sparse-row'
import type { RowView } from '../table'
import type { FeatureReader } from './feature-reader'
import { NumberBuilder } from './number-builder'

/** Builders and their columns side by side. Reaching each through its reader slows a wide table. */
class Takers {
  private readonly builders: FeatureReader['builder'][]
  private readonly indices: number[]

  constructor(readers: FeatureReader[]) {
    this.builders = readers.map(({ builder }) => builder)
    this.indices = readers.map(({ plan }) => plan.index)
  }

  add(source: RowView, row: number): void {
    const { builders, indices } = this
    for (let at = 0; at < builders.length; at++) builders[at].add(source, indices[at], row)
  }
}

/** Who needs which cells of a sparse row. */
interface SparsePlan {
  /** By the column's position: those that need only the cells that the row lists. */
  ofListed: (NumberBuilder | undefined)[]
  ofAll: Takers
  /** For each column, how many of the sparse rows have listed it. */
  listings: Int32Array
  rows: number
}

function planFor(readers: FeatureReader[], source: SparseRow): SparsePlan {
  const ofListed: SparsePlan['ofListed'] = Array.from({ length: source.width })
  const ofAll: FeatureReader[] = []
  for (const reader of readers) {
    const { builder, plan } = reader
    const skipsZeros = builder instanceof NumberBuilder && builder.keepsZero
    if (skipsZeros && source.omitsZeros(plan.index)) ofListed[plan.index] = builder
    else ofAll.push(reader)
  }
  return { ofListed, ofAll: new Takers(ofAll), listings: new Int32Array(source.width), rows: 0 }
}

/** Hands the cells of one pass to their readers. The zeros that sparse rows omit are only counted. */
export class CellFeeder {
  /** Each file of a table that was joined has a sparse row of its own. */
  private sparse: { source: SparseRow; plan: SparsePlan } | undefined
  private readonly all: Takers

  constructor(private readonly readers: FeatureReader[]) {
    this.all = new Takers(readers)
  }

  add(source: RowView, row: number): void {
    if (!(source instanceof SparseRow)) return this.all.add(source, row)
    if (this.sparse?.source !== source) {
      this.finish()
      this.sparse = { source, plan: planFor(this.readers, source) }
    }
    const { plan } = this.sparse
    plan.ofAll.add(source, row)
    for (const index of source.listed) {
      plan.ofListed[index]?.add(source, index, row)
      plan.listings[index]++
    }
    plan.rows++
  }

  /** To be called after the last row. */
  finish(): void {
    if (!this.sparse) return
    const { ofListed, listings, rows } = this.sparse.plan
    ofListed.forEach((builder, index) => builder?.countZeros(rows - listings[index]))
    this.sparse = undefined
  }
}
