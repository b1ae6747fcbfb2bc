import type { FitContext } from '#core/methods/fit-context'
import { indices } from '#core/base/math'
import { rowsByClass, takeRows, type LabelledRows } from '#core/data/rows'
import { fitMetric, pointsAmong } from '#core/methods/neighbours/metric'
import { SharedSearch } from '#core/methods/neighbours/shared-search'
import { usableNeighbours, type SmoteSettings } from '#core/methods/samplers/smote-family'
import { drawSteps, moveCopies, type Seeds } from '#core/methods/samplers/synthesis'
import { drawByClass } from './samples'

export type SmoteBagSettings = Omit<SmoteSettings, 'ratio'>

/** The share of real rows in a grown class goes round 1/10, 2/10, …, 1. */
const RATES = 10

/** Makes the samples of SMOTE-bagging. It searches for neighbours once, for all of them. */
export class SmoteBags {
  private readonly data: LabelledRows
  private readonly context: FitContext
  private readonly groups: Int32Array[]
  private readonly largest: number
  /** By class; none for a class that gets no synthetic rows. */
  private readonly seeds: (Seeds | undefined)[]

  constructor(data: LabelledRows, { k, ...metric }: SmoteBagSettings, context: FitContext) {
    this.data = data
    this.context = context
    this.groups = rowsByClass(data)
    this.largest = this.groups.reduce((most, rows) => Math.max(most, rows.length), 0)
    const points = fitMetric(data, metric)(data.features)
    this.seeds = this.groups.map((rows, label) => {
      if (rows.length === 0 || rows.length === this.largest) return undefined
      if (rows.length === 1) {
        context.note({ code: 'lone-row-duplicated', label: data.classes[label] })
        return undefined
      }
      using search = new SharedSearch(pointsAmong(points, rows), rows)
      return {
        rows,
        neighbours: search.around(rows, usableNeighbours('k', k, rows.length, context)),
      }
    })
  }

  /** The sample for a tree. A real row is in it once at most, weighted by how often it was drawn. */
  draw(treeIndex: number): LabelledRows & { weights: Float64Array } {
    const { data, groups, largest } = this
    const { random } = this.context
    const realRows = Math.round((largest * ((treeIndex % RATES) + 1)) / RATES)
    const sizes = groups.map((rows, label) => {
      if (rows.length === 0) return 0
      return this.seeds[label] ? realRows : largest
    })
    const times = new Int32Array(data.labels.length)
    for (const row of drawByClass(groups, sizes, random)) times[row]++
    const drawn = indices(times.length).filter((row) => times[row] > 0)
    const batches = this.seeds.flatMap((seeds, label) => {
      if (!seeds) return []
      const target = { label, rows: seeds.rows, size: seeds.rows.length + largest - realRows }
      return [drawSteps(data, target, seeds, random)]
    })

    const origins = new Int32Array(drawn.length + batches.length * (largest - realRows))
    const startOf = (batch: number): number => drawn.length + batch * (largest - realRows)
    origins.set(drawn)
    batches.forEach(({ seeds }, batch) => origins.set(seeds, startOf(batch)))
    const bag = takeRows(data, origins)
    batches.forEach((draws, batch) => moveCopies(data, draws, bag, startOf(batch)))
    const weights = bag.weights ?? new Float64Array(origins.length).fill(1)
    drawn.forEach((row, index) => (weights[index] *= times[row]))
    return { ...bag, weights }
  }
}
