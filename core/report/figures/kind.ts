import type { StoredFold } from '#core/experiment/results/cell'
import type { Cell, ExperimentResults } from '#core/experiment/results/types'
import type { FigureDraft } from './figure'
import type { FigureChoices } from './request'

/** An experiment, as far as figures need it. */
export interface FigureSource {
  results: ExperimentResults
  /** The scores and curves behind a cell. They can be large, so they are read one cell at a time. */
  folds(cell: Cell): StoredFold[]
}

export interface FigureKind {
  id: string
  label: string
  /** The fields of a request that it reads. */
  choices: Exclude<keyof FigureChoices, 'kind'>[]
  /** A sentence that says why this experiment has no such figure, or null if it has. */
  whyNot(results: ExperimentResults): string | null
  /** Where it is available: whether it shows what the experiment is about. */
  isTelling?(results: ExperimentResults): boolean
  build(source: FigureSource, choices: FigureChoices): FigureDraft
}
