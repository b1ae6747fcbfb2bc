import { z } from 'zod'
import type { ThresholdScores } from '#core/experiment/lens/threshold-scores'
import { id, position } from './fields'

export const explorationCalls = {
  'exploration.scores': z.strictObject({ id, dataset: position, method: position }),
}

export interface ExplorationAnswers {
  /** Null where only labels were imported. */
  'exploration.scores': ThresholdScores | null
}
