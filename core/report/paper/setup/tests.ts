// The statistical tests, named only if they gave a result.
import { cite, named, paragraph, prose, type Paragraph, type Phrase } from '#core/base/prose'
import { joinedByAnd } from '#core/base/text'
import { schemeOn } from '#core/experiment/plan/scheme'
import { metricInText } from '#core/metrics/catalogue'
import { LEVEL } from '#core/metrics/stats/types'
import { foldPairs, ranksOn } from '#core/report/comparison/experiment'
import { reportsFriedman } from '../results/tests'
import type { SetupFacts } from './facts'
import {
  demsar2006,
  friedman1937,
  holm1979,
  iman1980,
  nadeau2003,
  nemenyi1963,
  wilcoxon1945,
} from './test-references'

const HOLM = prose`Holm’s adjustment${cite(holm1979)}`

function onOneDataset(facts: SetupFacts): Phrase[] {
  const pairs = facts.tested.flatMap((metric) => foldPairs(facts.results, 0, { ...facts, metric }))
  if (pairs.every(({ p }) => p === null)) return []
  const adjusted =
    facts.results.preset.methods.length > 2 ? prose`, with ${HOLM} over all pairs` : ''
  const { preset, datasets } = facts.results
  const { repeats, distinctRepeats } = schemeOn(preset.validation, datasets[0].summary)
  const averaged = distinctRepeats < repeats ? ', averaged over the repetitions' : ''
  return [
    prose`The methods were compared by the two-sided corrected resampled t-test${cite(nadeau2003)} on their paired results per test set${averaged}${adjusted}.`,
  ]
}

function acrossDatasets(facts: SetupFacts): Phrase[] {
  const { results, control } = facts
  const comparisons = facts.tested.map((metric) => ranksOn(results, { ...facts, metric }))
  const several = comparisons.filter(reportsFriedman)
  const sentences: Phrase[] = []
  if (several.length > 0) {
    const refined = several.some(({ imanDavenport }) => imanDavenport.p !== null)
      ? prose`; we also give its less cautious Iman-Davenport form${cite(iman1980)}`
      : ''
    const holm =
      control !== undefined && several.some((comparison) => comparison.control)
        ? prose`, and Holm’s procedure${cite(holm1979)} to compare each method with ${named(control)}`
        : ''
    sentences.push(
      prose`Following Demšar${cite(demsar2006)}, we ranked the methods on each data set and applied the Friedman test${cite(friedman1937)}, corrected for ties${refined}.`,
      'Differences between methods count only after a significant Friedman test.',
      prose`We used Nemenyi’s critical difference${cite(nemenyi1963)} to compare mean ranks${holm}.`,
    )
  }
  if (comparisons.some(({ pairs }) => pairs.some(({ p }) => p !== null))) {
    const test = prose`the two-sided Wilcoxon signed-rank test${cite(wilcoxon1945)} across the data sets`
    sentences.push(
      comparisons.some(({ pairs }) => pairs.length > 1)
        ? prose`Pairs of methods were compared by ${test}, with ${HOLM} over all pairs.`
        : prose`The methods were compared by ${test}.`,
    )
  }
  if (sentences.length > 0 && comparisons.some(({ gaps }) => gaps.length > 0)) {
    sentences.push(
      'The tests leave out any method with no result, and then any data set on which a result is missing.',
    )
  }
  return sentences
}

export function testsParagraph(facts: SetupFacts): Paragraph {
  const sentences = (facts.results.datasets.length === 1 ? onOneDataset : acrossDatasets)(facts)
  if (sentences.length === 0) return []
  const metrics = joinedByAnd(facts.tested.map(metricInText))
  const apart = facts.tested.length > 1 ? ', each on its own,' : ''
  return paragraph([...sentences, `We tested ${metrics}${apart} at the ${LEVEL} level.`])
}
