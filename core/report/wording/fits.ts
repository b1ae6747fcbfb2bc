import type { FitFindings } from '#core/base/findings/fits'
import { CELL_WORDINGS } from './cells'
import { LEARNER_WORDINGS } from './learners'
import { SAMPLER_WORDINGS } from './samplers'
import type { Wordings } from './wording'

export const FIT_WORDINGS: Wordings<FitFindings> = {
  ...SAMPLER_WORDINGS,
  ...LEARNER_WORDINGS,
  ...CELL_WORDINGS,
}
