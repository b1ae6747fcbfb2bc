// The tests on ranks, so that the set-up names just those that the results report.
import type { ExperimentResults } from '#core/experiment/results/types'
import { metricById } from '#core/metrics/catalogue'
import { scoreTable, type ExperimentComparison } from '../comparison/experiment'
import { fewestDatasets, statedP } from '../comparison/wording'
import { formatNumber } from '../tables/table'
import { compareRanks } from '#core/metrics/stats/compare'
import type { RankComparison } from '#core/metrics/stats/types'

export function ranksOn(results: ExperimentResults, options: ExperimentComparison): RankComparison {
  const lowerIsBetter = metricById(options.metric).direction === 'lower'
  return compareRanks(scoreTable(results, options), { lowerIsBetter, control: options.control })
}

/** On fewer data sets, the conclusion does not trust Friedman's approximation. */
export function reportsFriedman({ friedman, datasets }: RankComparison): boolean {
  return friedman.p !== null && datasets.length >= fewestDatasets(1)
}

/** The statistics behind the conclusion, with their degrees of freedom. Empty if it has none. */
export function omnibusSentence(comparison: RankComparison): string {
  const { friedman, imanDavenport, ranks, datasets } = comparison
  if (!reportsFriedman(comparison) || friedman.statistic === null) return ''
  const freedom = ranks.length - 1
  const chiSquared = `Friedman’s statistic is χ²(${freedom}) = ${formatNumber(friedman.statistic, 2)}`
  const { statistic, p } = imanDavenport
  if (statistic === null || p === null) return `${chiSquared}.`
  const f = `F(${freedom}, ${freedom * (datasets.length - 1)}) = ${formatNumber(statistic, 2)}`
  return `${chiSquared}, and its Iman-Davenport form is ${f} (${statedP(p)}).`
}
