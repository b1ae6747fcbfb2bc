import { describeValue } from '#core/base/declaration'
import type { Candidates } from './types'

/** A list as a set, and an interval in square brackets. */
export function candidatesText(candidates: Candidates): string {
  if (Array.isArray(candidates)) return `{${candidates.map(describeValue).join(', ')}}`
  const { min, max, scale } = candidates
  return `[${min}, ${max}]${scale === 'log' ? ' on a log scale' : ''}`
}
