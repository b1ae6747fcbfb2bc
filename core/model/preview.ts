import type { ScoresPreview, ShownModel } from '#core/api/calls/models'
import { WINDOW } from '#core/base/voice'
import { countClasses } from '#core/data/label-mapping'
import { wordFinding } from '#core/report/wording/findings'
import type { ModelCard } from './card'
import { modelFacts } from './describe'
import { scoreHeadings, scoresAt, type ScoredRows } from './predictions'

const PREVIEW_ROWS = 100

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
    firstRows: Array.from(predicted.subarray(0, PREVIEW_ROWS), (label, row) => ({
      predicted: classes[label],
      scores: scoresAt(scored, row),
    })),
    notes: notes.map((note) => wordFinding(note, WINDOW)),
  }
}
