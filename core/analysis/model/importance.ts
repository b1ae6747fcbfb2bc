// Permutation importance: how much a metric worsens on held-out rows when one column is shuffled.
import { InputError } from '#core/base/errors'
import { indices, meanAndSd } from '#core/base/math'
import { randomFor, shuffle } from '#core/base/random'
import { takeColumns, type Column } from '#core/data/columns'
import { scoreRows } from '#core/experiment/job/fit-method'
import { fitJob, type Job, type JobData } from '#core/experiment/job/job'
import { predictionsOf } from '#core/experiment/results/predictions'
import type { Importance } from '#core/experiment/results/types'
import { assess } from '#core/metrics/assess'
import { metricById } from '#core/metrics/catalogue'
import { foldValue } from '#core/experiment/results/summarise'
import type { ImportanceOptions, PermutationImportance } from './importance-types'

export interface FoldImportance {
  /** The metric with nothing shuffled. */
  baseline: number
  /** For each column, the mean over its shuffles. Above 0 is worse, whichever way the metric runs. */
  losses: { feature: string; loss: number | null }[]
}

/** The model is the very one that the experiment scored. Null where the fold is in no mean. */
export function foldImportance(
  data: JobData,
  job: Job,
  options: ImportanceOptions,
): FoldImportance | null {
  const { fitted, test } = fitJob(data, job)
  const classCount = test.classes.length
  const valueOn = (features: Column[]): number | null => {
    const scores = scoreRows(fitted, features, classCount)
    const output = { actual: test.labels, scores, threshold: fitted.threshold }
    return foldValue(assess(predictionsOf(output, classCount)), options.metric, options)
  }
  const baseline = valueOn(test.features)
  if (baseline === null) return null
  const isLowerBetter = metricById(options.metric).direction === 'lower'
  const losses = test.features.map((column, at) => {
    const random = randomFor(job.seed, data.identity, job.repeat, job.fold, 'permute', at)
    const each = Array.from({ length: options.shuffles }, () => {
      const [shuffled] = takeColumns([column], shuffle(indices(test.labels.length), random))
      const value = valueOn(test.features.with(at, shuffled))
      if (value === null) return null
      return isLowerBetter ? value - baseline : baseline - value
    })
    return { feature: column.name, loss: meanAndSd(each).mean }
  })
  return { baseline, losses }
}

export function summariseImportance(
  all: (FoldImportance | null)[],
  options: ImportanceOptions,
  notes: string[] = [],
): PermutationImportance {
  const folds = all.filter((fold) => fold !== null)
  const { mean: baseline } = meanAndSd(folds.map((fold) => fold.baseline))
  if (baseline === null) {
    const cause = `${metricById(options.metric).label} is defined on no fold, as when each lacks a class.`
    throw new InputError(`${cause} Run the experiment with fewer folds, or choose another metric.`)
  }
  const features = folds[0].losses.flatMap(({ feature }, at): Importance[] => {
    const { mean, sd } = meanAndSd(folds.map(({ losses }) => losses[at].loss))
    return mean === null ? [] : [{ feature, mean, sd }]
  })
  features.sort((a, b) => b.mean - a.mean)
  return {
    ...options,
    baseline,
    folds: folds.length,
    leftOutFolds: all.length - folds.length,
    features,
    notes,
  }
}
