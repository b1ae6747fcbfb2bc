import type { ExperimentResults } from '#core/experiment/results/types'

/** What must be said of results that are only a part of their experiment. Empty for the whole. */
export function subsetSentences({ subsetOf }: Pick<ExperimentResults, 'subsetOf'>): string[] {
  if (!subsetOf) return []
  const parts = Object.entries({ methods: subsetOf.methods, 'data sets': subsetOf.datasets })
    .filter(([, { selected, all }]) => selected < all)
    .map(([noun, { selected, all }]) => `${selected} of its ${all} ${noun}`)
  return [`These results are from a subset of the experiment: ${parts.join(' and ')}.`]
}
