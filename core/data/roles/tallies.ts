// How the classes of a sample lie along one column. Wide data has thousands of columns, so the
// same arrays serve one after another.
import { missingMark, type Column } from '../columns'

/** Where no class leads. */
export const TIED = -1

/** Up to here, sorting by insertion is faster than a call of `sort`. */
const FEW_ROWS = 32

function sortCells(column: Column, rows: number[], cells: Float64Array): void {
  const { values } = column
  const missing = missingMark(column)
  for (let at = 0; at < rows.length; at++) {
    const value = values[rows[at]]
    cells[at] = Number.isNaN(value) || value === missing ? Infinity : value
  }
  if (rows.length > FEW_ROWS) return void cells.sort()
  for (let sorted = 1; sorted < rows.length; sorted++) {
    const cell = cells[sorted]
    let at = sorted
    for (; at > 0 && cells[at - 1] > cell; at--) cells[at] = cells[at - 1]
    cells[at] = cell
  }
}

/**
 * Runs of equal values in ascending order, each with its count of every class. Missing is last.
 * To a learner, texts that stand once are all one thing, so they make one further run.
 */
export class Tallies {
  runs = 0
  /** How many rows each run has. */
  readonly sizes: Int32Array
  /** Each run's `leader`. */
  readonly leaders: Int32Array
  /** By run, and then by class. */
  private readonly counts: Int32Array
  private readonly sorted: Float64Array[]
  private readonly next: Int32Array
  private readonly rare: Int32Array
  private readonly rows: number

  /** `samples` has the rows of each class. */
  constructor(readonly samples: number[][]) {
    this.rows = samples.reduce((rows, { length }) => rows + length, 0)
    this.sorted = samples.map(({ length }) => new Float64Array(length))
    this.next = new Int32Array(samples.length)
    this.rare = new Int32Array(samples.length)
    this.sizes = new Int32Array(this.rows + 1)
    this.leaders = new Int32Array(this.rows + 1)
    this.counts = new Int32Array((this.rows + 1) * samples.length)
  }

  /** Forgets the last column. */
  tally(column: Column): void {
    const { samples, sorted, counts, sizes, leaders } = this
    const classes = samples.length
    const next = this.next.fill(0)
    const rare = this.rare.fill(0)
    samples.forEach((rows, group) => sortCells(column, rows, sorted[group]))
    let runs = 0
    for (let left = this.rows; left > 0;) {
      let lowest = Infinity
      for (let group = 0; group < classes; group++) {
        if (next[group] < sorted[group].length)
          lowest = Math.min(lowest, sorted[group][next[group]])
      }
      const start = runs * classes
      let size = 0
      let lastFound = TIED
      for (let group = 0; group < classes; group++) {
        const cells = sorted[group]
        const first = next[group]
        while (next[group] < cells.length && cells[next[group]] === lowest) next[group]++
        size += counts[start + group] = next[group] - first
        if (next[group] > first) lastFound = group
      }
      left -= size
      if (size === 1 && column.kind === 'nominal') rare[lastFound]++
      else {
        leaders[runs] = size === 1 ? lastFound : this.leader(runs)
        sizes[runs++] = size
      }
    }
    if (column.kind === 'nominal') {
      counts.set(rare, runs * classes)
      leaders[runs] = this.leader(runs)
      sizes[runs++] = rare.reduce((a, b) => a + b)
    }
    this.runs = runs
  }

  count(run: number, group: number): number {
    return this.counts[run * this.samples.length + group]
  }

  /** The class with the largest share of its rows in the run, once a row of `without` is left out. */
  leader(run: number, without = TIED): number {
    const { samples } = this
    let leader = TIED
    let most = 0
    for (let group = 0; group < samples.length; group++) {
      const share = (this.count(run, group) - (group === without ? 1 : 0)) / samples[group].length
      if (share >= most) leader = share > most ? group : TIED
      if (share > most) most = share
    }
    return leader
  }
}
