// Dates are held as days since 1970, with the time of day as a fraction. This writes them out.
import { UTCDateMini } from '@date-fns/utc/date/mini'
import type { DateKind } from './columns'

export const DAY_MS = 86_400_000
const HOUR_MS = 3_600_000

/** As ISO 8601 writes it, and no finer than it has to be. A clock may pass 24 hours. */
export function dateText(days: number, kind: DateKind): string {
  const time = Math.round(days * DAY_MS)
  const [day, written] = new UTCDateMini(time).toISOString().split('T')
  const clock = written.replace(/(\.000)?Z$/, '')
  if (kind === 'calendar') return time % DAY_MS === 0 ? day : `${day} ${clock}`
  if (time < 0) return `-${dateText(-days, kind)}`
  return String(Math.floor(time / HOUR_MS)).padStart(2, '0') + clock.slice(2)
}

/** For a mean or a bin's edge, which falls anywhere: to the day, or in a short span to the second. */
export function roundedDateText(days: number, kind: DateKind, span: number): string {
  const steps = kind === 'calendar' && span >= 20 ? 1 : DAY_MS / 1000
  return dateText(Math.floor(days * steps + 1e-4) / steps, kind)
}
