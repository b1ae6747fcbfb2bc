import type { FileFindings } from '#core/base/findings/files'
import type { Wordings } from './wording'

export const FILE_WORDINGS: Wordings<FileFindings> = {}
