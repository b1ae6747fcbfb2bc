import { z } from 'zod'
import type { Finding } from '#core/base/findings/finding'
import { TERMINAL } from '#core/base/voice'
import { wordFinding } from './findings'

function canBeWorded(value: unknown): boolean {
  try {
    return typeof wordFinding(value as Finding, TERMINAL) === 'string'
  } catch {
    return false
  }
}

/** For other people's files. A finding is only ever shown, so it is sound if it can be worded. */
export const findingSchema = z.custom<Finding>(canBeWorded, 'it is no note that Ballast knows')
