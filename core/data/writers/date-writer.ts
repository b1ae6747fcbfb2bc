import type { DateKind } from '../columns'
import { dateText, DAY_MS } from '../date-text'

export interface DateWriter {
  /** For an ARFF header. */
  pattern: string
  write: (days: number) => string
}

const MIDNIGHT = '0000-00-00 00:00:00.000'

/** Every date of a column is written alike, as finely as the finest needs. */
export function dateWriter(values: Float64Array, kind: DateKind): DateWriter {
  const areWhole = (step: number): boolean =>
    values.every((days) => Number.isNaN(days) || Math.round(days * DAY_MS) % step === 0)
  const clock = areWhole(1000) ? 'HH:mm:ss' : 'HH:mm:ss.SSS'
  if (kind === 'clock') {
    const write = (days: number): string => {
      const text = dateText(days, kind)
      return clock === 'HH:mm:ss' || text.includes('.') ? text : `${text}.000`
    }
    return { pattern: clock, write }
  }
  const pattern = areWhole(DAY_MS) ? 'yyyy-MM-dd' : `yyyy-MM-dd ${clock}`
  const write = (days: number): string => {
    const text = dateText(days, kind)
    return text + MIDNIGHT.slice(text.length, pattern.length)
  }
  return { pattern, write }
}
