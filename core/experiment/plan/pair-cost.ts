// Which of a run's methods will be slow, since their cost grows with the square of the rows.
import type { Pairs } from '#core/base/declaration'
import type { Finding } from '#core/base/findings/finding'
import { sum } from '#core/base/math'
import type { DatasetSummary } from '#core/data/summary-types'
import type { Method, Step, Steps } from '../preset/types'
import { declaredSteps } from '../preset/steps'

/** All the pairs of 50,000 rows. */
const MANY_PAIRS = 2.5e9

function pairCount({ among, unless = {} }: Pairs, step: Step, classSizes: number[]): number {
  if (Object.entries(unless).some(([name, value]) => step[name] === value)) return 0
  const rows = sum(classSizes)
  const minority = rows - Math.max(...classSizes)
  return { allRows: rows * rows, minorityAndAll: minority * rows, minority: minority * minority }[
    among
  ]
}

function slowSteps(method: Steps, { classes }: DatasetSummary): string[] {
  let sizes = classes.map(({ count }) => count)
  return declaredSteps(method).flatMap(([step, { label, pairs, thins }]) => {
    const isSlow = pairs !== undefined && pairCount(pairs, step, sizes) >= MANY_PAIRS
    if (thins) {
      const most = Math.min(...sizes) / Number(step.ratio)
      sizes = sizes.map((size) => Math.min(size, most))
    }
    return isSlow ? label : []
  })
}

/** At most one, however many methods it concerns. */
export function pairCostWarnings(methods: Method[], summary: DatasetSummary): Finding[] {
  const steps = [...new Set(methods.flatMap((method) => slowSteps(method, summary)))]
  return steps.length > 0 ? [{ code: 'slow-pairs', steps, rows: summary.rows }] : []
}
