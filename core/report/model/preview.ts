import type { ModelCard } from '#core/analysis/model/card'
import {
  carriedAt,
  carriedHeadings,
  scoreHeadings,
  scoresAt,
  type ScoredRows,
} from '#core/analysis/model/predictions'
import { WINDOW } from '#core/base/voice'
import { countClasses } from '#core/data/label-mapping'
import { wordFinding } from '../wording/findings'
import { modelFacts } from './describe'

const PREVIEW_ROWS = 100
const PREVIEW_COLUMNS = 50

export interface ShownModel {
  path: string
  facts: [label: string, text: string][]
  notes: string[]
}

export interface ScoresPreview {
  model: ShownModel
  /** How many rows are predicted as each class. */
  counts: { label: string; count: number }[]
  /** Of the columns of scores. */
  headings: string[]
  /** Of the columns that come from the file. */
  carriedHeadings: string[]
  firstRows: { predicted: string; scores: number[]; carried: string[] }[]
  notes: string[]
}

export function shownModel(path: string, card: ModelCard): ShownModel {
  return {
    path,
    facts: modelFacts(card),
    notes: card.notes.map((note) => wordFinding(note, WINDOW)),
  }
}

export function previewScores(model: ShownModel, scored: ScoredRows): ScoresPreview {
  const { classes, predicted, notes } = scored
  return {
    model,
    counts: countClasses({ labels: predicted, classes }),
    headings: scoreHeadings(scored),
    carriedHeadings: carriedHeadings(scored).slice(0, PREVIEW_COLUMNS),
    firstRows: Array.from(predicted.subarray(0, PREVIEW_ROWS), (label, row) => ({
      predicted: classes[label],
      scores: scoresAt(scored, row),
      carried: carriedAt(scored, row).slice(0, PREVIEW_COLUMNS),
    })),
    notes: notes.map((note) => wordFinding(note, WINDOW)),
  }
}
