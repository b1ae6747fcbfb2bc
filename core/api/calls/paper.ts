import { z } from 'zod'
import { paperOptionsSchema } from '#core/report/paper/options'
import type { WrittenPaper } from '#core/report/paper/written'
import { id } from './fields'

export const paperCalls = {
  'paper.export': z.strictObject({ id, options: paperOptionsSchema }),
}

export interface PaperAnswers {
  'paper.export': WrittenPaper | null
}
