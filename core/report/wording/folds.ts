import type { FoldFindings } from '#core/base/findings/folds'
import type { Wordings } from './wording'

export const FOLD_WORDINGS: Wordings<FoldFindings> = {}
