import type { ResultSource } from '#core/experiment/results/lookup'
import type { ExperimentResults } from '#core/experiment/results/types'
import type { FigureDraft } from './figure'
import type { FigureChoices } from './request'

export interface FigureKind {
  id: string
  label: string
  /** The fields of a request that it reads. */
  choices: Exclude<keyof FigureChoices, 'kind'>[]
  /** A sentence that says why this experiment has no such figure, or null if it has. */
  whyNot(results: ExperimentResults): string | null
  /** Where it is available: whether it shows what the experiment is about. */
  isTelling?(results: ExperimentResults): boolean
  build(source: ResultSource, choices: FigureChoices): FigureDraft
}
