interface Tally {
  seconds: number
  work: number
}

interface CellPosition {
  dataset: number
  method: number
}

/**
 * Estimates the computing time that a run still needs. Methods differ in cost a hundredfold, so a
 * cell is judged by its own finished jobs, failing that by its method's on other data sets, and
 * failing that by all.
 */
export class TimeLeft {
  private readonly waiting = new Map<string, CellPosition & { jobs: number }>()
  private readonly tallies = new Map<string, Tally>()

  /** `sizes` is each data set's rows × features. */
  constructor(
    private readonly sizes: number[],
    jobs: CellPosition[],
  ) {
    for (const { dataset, method } of jobs) {
      const [key] = TimeLeft.scopes({ dataset, method })
      this.waiting.set(key, { dataset, method, jobs: (this.waiting.get(key)?.jobs ?? 0) + 1 })
    }
  }

  private static scopes({ dataset, method }: CellPosition): string[] {
    return [`cell ${dataset} ${method}`, `method ${method}`, 'all']
  }

  /** `seconds` is null for a job that failed. */
  record(job: CellPosition, seconds: number | null): void {
    const scopes = TimeLeft.scopes(job)
    const cell = this.waiting.get(scopes[0])
    if (cell && --cell.jobs === 0) this.waiting.delete(scopes[0])
    if (seconds === null) return
    for (const scope of scopes) {
      const tally = this.tallies.get(scope) ?? { seconds: 0, work: 0 }
      this.tallies.set(scope, {
        seconds: tally.seconds + seconds,
        work: tally.work + this.sizes[job.dataset],
      })
    }
  }

  seconds(workers: number): number | null {
    let total = 0
    for (const cell of this.waiting.values()) {
      const tally = TimeLeft.scopes(cell)
        .map((scope) => this.tallies.get(scope))
        .find(Boolean)
      if (!tally) return null
      total += (cell.jobs * this.sizes[cell.dataset] * tally.seconds) / tally.work
    }
    return total / workers
  }
}
