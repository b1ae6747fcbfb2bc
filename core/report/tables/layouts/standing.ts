// How the methods rank on one metric, exactly as the Compare tab has it.
import { counted, listed } from '#core/base/text'
import type { ExperimentResults } from '#core/experiment/results/types'
import { metricById } from '#core/metrics/catalogue'
import type { MetricId } from '#core/metrics/types'
import { compareRanks } from '#core/metrics/stats/compare'
import type { RankComparison } from '#core/metrics/stats/types'
import { scoreTable } from '#core/report/comparison/experiment'
import type { TableOptions } from '../table-options'

export interface Standing extends Pick<
  RankComparison,
  'datasets' | 'ranks' | 'pairs' | 'friedman' | 'leftOut'
> {
  /** Null where none was named and nothing could be ranked. */
  control: string | null
  /** Such as "Forest (the best mean rank in G-mean)". */
  controlTitle: string
}

export function isRanked(metric: MetricId): boolean {
  return metricById(metric).direction !== 'none'
}

export function standingOn(
  results: ExperimentResults,
  metric: MetricId,
  { ibaAlpha, averaging, control: named }: TableOptions,
): Standing {
  const { label, direction } = metricById(metric)
  const comparison = compareRanks(scoreTable(results, { metric, ibaAlpha, averaging }), {
    lowerIsBetter: direction === 'lower',
    control: named ?? undefined,
  })
  const { ranks, pairs } = isRanked(metric) ? comparison : { ranks: [], pairs: [] }
  const leader = ranks.toSorted((a, b) => a.meanRank - b.meanRank).at(0)?.method ?? null
  const controlTitle = named ?? `${leader} (chosen afterwards as the best-ranked by ${label})`
  return { ...comparison, ranks, pairs, control: named ?? leader, controlTitle }
}

/** What the ranks, and the tests across data sets, leave out. */
export function gapNotes({ leftOut: { datasets, methods }, ranks }: Standing): string[] {
  if (ranks.length === 0) {
    return ['Nothing is ranked: that takes two methods and a data set on which each has a value.']
  }
  const lacking = `${counted(datasets.length, 'data set')} on which a method has no value`
  return [
    ...(methods.length > 0 ? [`Not ranked, for want of any value: ${listed(methods)}.`] : []),
    ...(datasets.length > 0 ? [`The comparison leaves out ${lacking}: ${listed(datasets)}.`] : []),
  ]
}
