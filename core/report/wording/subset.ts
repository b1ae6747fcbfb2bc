import type { ExperimentResults } from '#core/experiment/results/types'

/** What must be said of results that are only a part of their experiment. Empty for the whole. */
export function subsetSentences({
  subsetOf,
  datasets,
  preset,
}: Pick<ExperimentResults, 'subsetOf' | 'datasets' | 'preset'>): string[] {
  if (!subsetOf) return []
  const part = (shown: unknown[], all: unknown[], noun: string): string[] =>
    shown.length < all.length ? [`${shown.length} of its ${all.length} ${noun}`] : []
  const parts = [
    ...part(preset.methods, subsetOf.methods, 'methods'),
    ...part(datasets, subsetOf.datasets, 'data sets'),
  ]
  return [`This is a subset of the experiment: ${parts.join(' and ')}.`]
}
