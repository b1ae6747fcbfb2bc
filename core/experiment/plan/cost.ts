// Which methods will be slow, since they compare all pairs of rows or try many settings.
import type { Pairs } from '#core/base/declaration'
import type { Finding } from '#core/base/findings/finding'
import { sum } from '#core/base/math'
import type { DatasetSummary } from '#core/data/summary-types'
import { parametersOf } from '../preset/addresses'
import { declaredSteps } from '../preset/steps'
import { statedValue } from '../preset/sweep'
import type { Method, Pipeline, Step, Steps } from '../preset/types'
import { gridSize, triesAll } from '../selection/search'

/** Above what a random search takes with the default budget and inner folds. */
const MANY_FITS = 200

function settingCount({ tune }: Pipeline): number {
  if (!tune) return 1
  return triesAll(tune) ? gridSize(tune.parameters) : tune.budget
}

/** At most: a scarce class or a small interval leaves fewer. */
export function fitsPerJob(pipeline: Pipeline): number {
  return settingCount(pipeline) * (pipeline.innerFolds ?? 0) + 1
}

export function tuningWarnings(method: Method): Finding[] {
  const { name, tune, innerFolds = 0 } = method
  if (!tune) return []
  const misnamed = parametersOf(method)
    .filter(({ address, label }) => address in tune.parameters && statedValue(label).test(name))
    .map(({ label }): Finding => ({ code: 'name-states-tuned', parameter: label }))
  const fits = fitsPerJob(method)
  const slow: Finding = { code: 'many-fits', fits, settings: settingCount(method), innerFolds }
  return fits > MANY_FITS ? [...misnamed, slow] : misnamed
}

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
