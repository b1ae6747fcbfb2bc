import { counted } from '#core/base/text'
import { cliquesOf } from '../figures/cliques'
import type { Figure } from '../figures/figure'
import { LEVEL, type RankComparison } from '#core/metrics/stats/types'
import { rankConclusion } from './wording'
import { formatNumber } from '../tables/table'

/** The critical-difference diagram of the user's own table. Null with too little to rank. */
export function rankFigure(comparison: RankComparison): Figure | null {
  const { ranks, datasets, criticalDifference } = comparison
  if (criticalDifference === null) return null
  const methods = ranks.map(({ method, meanRank }) => ({ label: method, rank: meanRank }))
  const cliques = cliquesOf(
    methods.map(({ rank }) => rank),
    criticalDifference,
  )
  return {
    name: 'critical-difference',
    caption:
      `Mean ranks of ${counted(methods.length, 'method')} over ${counted(datasets.length, 'data set')}; rank 1 is best. ` +
      `A bar joins methods that differ by less than Nemenyi's critical difference (CD = ${formatNumber(criticalDifference, 3)} at the ${LEVEL} level).`,
    notes: [rankConclusion(comparison)],
    cautions: comparison.cautions ?? [],
    legend: [],
    panels: [{ kind: 'ranks', methods, criticalDifference, cliques }],
  }
}
