// The "Experimental set-up" of a paper, from what really ran.
import { paragraph, type Paragraph } from '#core/base/prose'
import { withTunedMarked } from '#core/experiment/preset/addresses'
import type { ExperimentResults } from '#core/experiment/results/types'
import type { MetricId } from '#core/metrics/catalogue'
import type { Averaging } from '../averaging'
import { cautionParagraphs, originsOf } from '../origin'
import { caveatsParagraph } from './setup-caveats'
import { dataParagraph, type Columns } from './setup-data'
import { metricsParagraph, validationParagraph } from './setup-evaluation'
import { innerKind } from './setup-folds'
import { isBuiltIn, methodsParagraph, settingsParagraph } from './setup-methods'
import { selectionParagraph } from './setup-selection'
import { testsParagraph } from './setup-tests'

export interface SetupFacts {
  results: ExperimentResults
  /** `StoredExperiment.appVersion`. */
  appVersion: string
  /** Each data set's snapshot header, which tells the ignored columns. */
  headers: Columns[]
  /** The metrics that the paper reports. */
  metrics: MetricId[]
  /** Those on which it compares the methods by statistical tests. */
  tested: MetricId[]
  ibaAlpha: number
  averaging: Averaging
  /** The control of Holm's test, if the user chose one. */
  control?: string
}

export function experimentalSetup(facts: SetupFacts): Paragraph[] {
  const { results, headers } = facts
  const methods = results.preset.methods.map((own) => (isBuiltIn(own) ? withTunedMarked(own) : own))
  const origins = originsOf(results)
  return [
    dataParagraph(results.datasets, headers),
    methodsParagraph(methods),
    settingsParagraph(methods),
    selectionParagraph(methods.filter(isBuiltIn), innerKind(origins)),
    validationParagraph(facts),
    paragraph(cautionParagraphs(origins)),
    metricsParagraph(facts),
    testsParagraph(facts),
    caveatsParagraph(results),
  ].filter((runs) => runs.length > 0)
}
