import type { ScoreFindings } from '#core/base/findings/scores'
import type { Wordings } from './wording'

export const SCORE_WORDINGS: Wordings<ScoreFindings> = {}
