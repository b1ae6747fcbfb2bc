// How many of a class's rows are caught by acting on the rows with the highest scores. Each fold
// has its own model, so over several folds the same share is taken of each.
import { sum } from '#core/base/math'
import type { Placement } from './auc'
import type { Curve } from './score-curves'
import type { Gains } from './types'
import { meanRoc } from './within-folds'

export function gainsOf({ sorted: positives, reached, tied }: Placement): Gains {
  if (positives.length === 0) return [reached[0], 0]
  const gains: Gains = []
  const add = (others: number, hits: number): void => {
    const last = gains.length - 2
    if (others === 0 && last >= 0 && gains[last] === 0) gains[last + 1] += hits
    else if (others + hits > 0) gains.push(others, hits)
  }
  for (let place = positives.length, next = place; place > 0; place = next) {
    while (next > 0 && positives[next - 1] === positives[place - 1]) next--
    add(reached[place] - tied[place], 0)
    add(tied[place], place - next)
  }
  add(reached[0], 0)
  return gains
}

/** The running counts of other rows (x) and of hits (y), from (0, 0). */
function runningCounts(gains: Gains): Curve {
  const [x, y] = [0, 0].map(() => new Float64Array(gains.length / 2 + 1))
  for (let run = 1; run < x.length; run++) {
    x[run] = x[run - 1] + gains[2 * run - 2]
    y[run] = y[run - 1] + gains[2 * run - 1]
  }
  return { x, y }
}

export function sizesOf(folds: Gains[]): { rows: number; positives: number } {
  let [others, positives] = [0, 0]
  for (const gains of folds) {
    for (let at = 0; at < gains.length; at += 2) {
      others += gains[at]
      positives += gains[at + 1]
    }
  }
  return { rows: others + positives, positives }
}

/** Otherwise no score is ever compared with one of the other side. */
export function hasBothSides(gains: Gains): boolean {
  const { rows, positives } = sizesOf([gains])
  return positives > 0 && positives < rows
}

/** The hits in this share of each fold. A cut inside a run takes the run's hits in proportion. */
export function caughtIn(folds: Gains[], share: number): number {
  let caught = 0
  for (const gains of folds) {
    let left = share * sizesOf([gains]).rows
    for (let at = 0; at < gains.length && left > 0; at += 2) {
      const rows = gains[at] + gains[at + 1]
      caught += (gains[at + 1] * Math.min(left, rows)) / rows
      left -= rows
    }
  }
  return caught
}

/** `caughtIn` (y) at every share (x) at which it bends, from 0 to 1. It is straight in between. */
export function gainsCurve(folds: Gains[]): Curve {
  const turns = new Map([[1, 0]])
  for (const gains of folds) {
    const { rows } = sizesOf([gains])
    for (let at = 0, passed = 0, slope = 0; at < gains.length; at += 2) {
      const size = gains[at] + gains[at + 1]
      const next = (rows * gains[at + 1]) / size
      turns.set(passed / rows, (turns.get(passed / rows) ?? 0) + next - slope)
      passed += size
      slope = next
    }
  }
  const x = Float64Array.from(turns.keys()).sort()
  const y = new Float64Array(x.length)
  for (let at = 1, slope = 0; at < x.length; at++) {
    slope += turns.get(x[at - 1]) ?? 0
    y[at] = y[at - 1] + slope * (x[at] - x[at - 1])
  }
  return { x, y }
}

/** The widest gap between the true and the false positive rate, on the folds' pooled ROC curve. */
export function kolmogorovSmirnov(folds: Gains[]): number {
  const curves = folds.filter(hasBothSides).map((gains) => {
    const { x, y } = runningCounts(gains)
    const [others, hits] = [x[x.length - 1], y[y.length - 1]]
    const curve = { x: x.map((count) => count / others), y: y.map((count) => count / hits) }
    return { curve, pairs: others * hits }
  })
  if (sum(curves.map(({ pairs }) => pairs)) === 0) return NaN
  const { x, y } = curves.length === 1 ? curves[0].curve : meanRoc(curves)
  return x.reduce((widest, rate, at) => Math.max(widest, Math.abs(y[at] - rate)), 0)
}
