import type { FileFindings } from '#core/base/findings/files'
import { CELL_WORDINGS } from './reading/cells'
import { LAYOUT_WORDINGS } from './reading/layout'
import { NEW_ROW_WORDINGS } from './reading/new-rows'
import { PROFILE_WORDINGS } from './reading/profile'
import type { Wordings } from './wording'

export const FILE_WORDINGS: Wordings<FileFindings> = {
  ...LAYOUT_WORDINGS,
  ...CELL_WORDINGS,
  ...NEW_ROW_WORDINGS,
  ...PROFILE_WORDINGS,
}
