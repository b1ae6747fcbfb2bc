import type { PartitionFindings } from '#core/base/findings/partitions'
import type { Wordings } from './wording'

export const PARTITION_WORDINGS: Wordings<PartitionFindings> = {}
