// Puts groups of rows into bins so that each bin gets its share of every class.

/** A group's rows, as the share that they are of each class that it holds. */
export interface GroupShares {
  classes: number[]
  shares: number[]
  rows: number
}

/** Trying every exchange costs the square of the groups, and many groups are even without it. */
const MOST_GROUPS_EXCHANGED = 400
const MOST_SWEEPS = 20
const LEAST_GAIN = 1e-12

/** The bins are most even where the sum of share² / target, over bins and classes, is least. */
export class Bins {
  /** Bins × classes. */
  private readonly shares: Float64Array
  private readonly rows: Float64Array

  /** `targets` are the bins' shares, and add up to 1. */
  constructor(
    private readonly targets: number[],
    private readonly classCount: number,
  ) {
    this.shares = new Float64Array(targets.length * classCount)
    this.rows = new Float64Array(targets.length)
  }

  /** `left` counts the groups still to be placed, this one included, so that no bin stays empty. */
  place(load: GroupShares, left: number): number {
    const { rows, targets } = this
    const mustFill = left <= rows.length && left <= rows.filter((count) => count === 0).length
    let [best, least] = [0, Infinity]
    for (let bin = 0; bin < rows.length; bin++) {
      if (mustFill && rows[bin] > 0) continue
      const cost = this.costOf(load, bin, 1)
      const isTie = Math.abs(cost - least) <= 1e-9 * cost
      if (isTie ? rows[bin] / targets[bin] < rows[best] / targets[best] : cost < least) {
        ;[best, least] = [bin, cost]
      }
    }
    this.add(load, best, 1)
    return best
  }

  /** Moves and exchanges groups for as long as that evens the bins. `placed` holds their bins. */
  improve(loads: GroupShares[], placed: number[]): void {
    if (loads.length > MOST_GROUPS_EXCHANGED) return
    for (let sweep = 0, isImproved = true; isImproved && sweep < MOST_SWEEPS; sweep++) {
      isImproved = false
      for (const [one, load] of loads.entries()) {
        for (let bin = 0; bin < this.rows.length; bin++) {
          if (this.rows[placed[one]] === load.rows || !this.tryMove(load, placed[one], bin))
            continue
          placed[one] = bin
          isImproved = true
        }
        for (let other = 0; other < one; other++) {
          if (!this.tryMove(load, placed[one], placed[other], loads[other])) continue
          ;[placed[one], placed[other]] = [placed[other], placed[one]]
          isImproved = true
        }
      }
    }
  }

  /** `inReturn` moves the other way. Both are put back unless the bins gain. */
  private tryMove(load: GroupShares, from: number, to: number, inReturn?: GroupShares): boolean {
    if (from === to) return false
    const change = this.move(load, from, to) + (inReturn ? this.move(inReturn, to, from) : 0)
    if (change < -LEAST_GAIN) return true
    if (inReturn) this.move(inReturn, from, to)
    this.move(load, to, from)
    return false
  }

  private move(load: GroupShares, from: number, to: number): number {
    const change = this.costOf(load, from, -1) + this.costOf(load, to, 1)
    this.add(load, from, -1)
    this.add(load, to, 1)
    return change
  }

  private costOf({ classes, shares }: GroupShares, bin: number, sign: 1 | -1): number {
    let cost = 0
    for (let at = 0; at < classes.length; at++) {
      cost +=
        shares[at] * (2 * sign * this.shares[bin * this.classCount + classes[at]] + shares[at])
    }
    return cost / this.targets[bin]
  }

  private add({ classes, shares, rows }: GroupShares, bin: number, sign: 1 | -1): void {
    for (let at = 0; at < classes.length; at++) {
      this.shares[bin * this.classCount + classes[at]] += sign * shares[at]
    }
    this.rows[bin] += sign * rows
  }
}
