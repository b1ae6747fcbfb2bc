// Numbers that were made outside Ballast.
import { z } from 'zod'
import type { ImportReport } from '#core/analysis/imported/types'
import type { ScoreFile } from '#core/analysis/score-tables/score-table'
import { id, name, nothing, type Saved } from './fields'

export const outsideCalls = {
  'experiments.exportFolds': z.strictObject({
    id,
    suggestedName: name,
    side: z.enum(['test', 'training']),
  }),
  'experiments.importScores': z.strictObject({ id, replace: z.boolean().optional() }),
  'experiments.removeImported': z.strictObject({ id, name: z.string() }),
  'compare.openTable': nothing,
}

export interface OutsideAnswers {
  'experiments.exportFolds': Saved
  'experiments.importScores': ImportReport | null
  'experiments.removeImported': undefined
  'compare.openTable': ScoreFile | null
}
