import { InputError } from '#core/base/errors'
import type { ExperimentResults } from '#core/experiment/results/types'
import type { Figure } from '#core/report/figures/figure'
import { criticalDifference } from '#core/report/figures/kinds/critical-difference'
import type { ExperimentComparison } from '#core/report/comparison/experiment'
import { stampedFigure } from '#core/report/stamp'

/** The Figures tab's diagram. Null with too little to rank, which the conclusion explains. */
export function experimentDiagram(
  results: ExperimentResults,
  { metric, ibaAlpha, averaging }: ExperimentComparison,
): Figure | null {
  // Ranks read no scores, so the diagram can follow α without a call to the engine.
  const source = { results, folds: () => [] }
  try {
    const figure = criticalDifference.build(source, {
      kind: criticalDifference.id,
      metric,
      ibaAlpha,
      averaging,
      view: 'raw',
      bands: true,
    })
    return stampedFigure(figure, results)
  } catch (error) {
    if (error instanceof InputError) return null
    throw error
  }
}
