import { scoreRows } from '#core/experiment/job/fit-method'
import { decide } from '#core/experiment/results/predictions'
import type { SavedModel } from './model-file'
import type { NewRows } from './new-rows/read-new-rows'
import type { ScoredRows } from './predictions'

export function scoreNewRows({ card, ...fitted }: SavedModel, rows: NewRows): ScoredRows {
  const classes = card.classes.map(({ label }) => label)
  const threshold = card.threshold ?? NaN
  const scores = scoreRows({ ...fitted, threshold }, rows.features, classes.length)
  const predicted = decide(scores, threshold, classes.length)
  const { carried, notes } = rows
  return { classes, positive: classes.indexOf(card.positive), predicted, scores, carried, notes }
}
