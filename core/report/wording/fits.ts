import type { FitFindings } from '#core/base/findings/fits'
import type { Wordings } from './wording'

export const FIT_WORDINGS: Wordings<FitFindings> = {}
