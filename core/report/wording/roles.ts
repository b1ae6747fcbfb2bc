import type { RoleFindings } from '#core/base/findings/roles'
import type { Wordings } from './wording'

export const ROLE_WORDINGS: Wordings<RoleFindings> = {}
