// Dates as people write them, as milliseconds. Those without a zone are taken as UTC, so that no
// machine's own zone can reorder them.
import { UTCDateMini } from '@date-fns/utc/date/mini'
import { parse } from 'date-fns/parse'
import { parseISO } from 'date-fns/parseISO'
import type { DateOrder } from './reading'

/** The package's own `utc` starts Intl when it is loaded, which slows every command by 20 ms. */
const utc = (value: Date | number | string): Date => new UTCDateMini(value)

/** Two-digit years are read as 1970 to 2069. */
const REFERENCE = 1_577_836_800_000

const withMarks = (...patterns: string[]): string[] =>
  patterns.flatMap((pattern) => ['/', '-', '.'].map((mark) => pattern.replaceAll('/', mark)))

// A two-digit year comes first, since `yyyy` would read 21 as the year 21.
const DAYS: Record<DateOrder, string[]> = {
  dmy: withMarks('d/M/yy', 'd/M/yyyy'),
  mdy: withMarks('M/d/yy', 'M/d/yyyy'),
  ymd: withMarks('yy/M/d'),
}
const YEAR_FIRST = [
  ...withMarks('yyyy/M/d', 'yyyy/M'),
  ...['yyyy年M月d日', 'yyyy年M月', "yyyy'Q'Q", "yyyy-'Q'Q", "yyyy 'Q'Q"],
]
const MONTH_NAMED = [
  ...['d MMMM yy', 'd MMMM yyyy', 'd-MMMM-yy', 'd-MMMM-yyyy', 'ddMMMyyyy'],
  ...['MMMM d, yyyy', 'MMMM d yyyy', 'MMMM yyyy', 'MMMM-yyyy'],
]
const CLOCKS = ['', ' H:mm', ' H:mm:ss', ' H:mm:ss.SSS', ' h:mm a', ' h:mm:ss a']

const ISO = /^\d{4}-\d\d-\d\d/
const STARTS_WITH_YEAR = /^(1[89]|2[01])\d\d([-/年]\d|\.\d+\.|[- ]?Q)/
const NUMBERS_ONLY = /^\d\d?([-/.])\d\d?\1\d\d/
const NAMES_A_MONTH = /^(\d\d?[- ]?)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec).*\d\d/i

function daysFor(text: string, order: DateOrder): string[] {
  if (STARTS_WITH_YEAR.test(text)) return YEAR_FIRST
  if (NUMBERS_ONLY.test(text)) return DAYS[order]
  return NAMES_A_MONTH.test(text) ? MONTH_NAMED : []
}

/** Returns a function that gives a text's time, or NaN if it is no date. */
export function dateReader(order: DateOrder): (text: string) => number {
  let lastClock = ''
  return (text) => {
    const iso = ISO.test(text) ? parseISO(text, { in: utc }).getTime() : NaN
    if (!Number.isNaN(iso)) return iso
    const days = daysFor(text, order)
    for (const clock of [lastClock, ...CLOCKS]) {
      for (const day of days) {
        const time = parse(text, day + clock, REFERENCE, { in: utc }).getTime()
        if (Number.isNaN(time)) continue
        lastClock = clock
        return time
      }
    }
    return NaN
  }
}

export interface DateReading {
  order: DateOrder
  /** One for each text. */
  times: Float64Array
}

function readAll(texts: readonly string[], order: DateOrder): DateReading[] {
  const [read, times] = [dateReader(order), new Float64Array(texts.length)]
  const isDate = (text: string, at: number): boolean => !Number.isNaN((times[at] = read(text)))
  return texts.every(isDate) ? [{ order, times }] : []
}

/** Each order under which all the texts are dates; just one where their spelling shows it. */
export function dateReadings(texts: readonly string[], given?: DateOrder): DateReading[] {
  if (given) return readAll(texts, given)
  if (!texts.some((text) => NUMBERS_ONLY.test(text))) return readAll(texts, 'ymd')
  const usual = [...readAll(texts, 'dmy'), ...readAll(texts, 'mdy')]
  return usual.length > 0 ? usual : readAll(texts, 'ymd')
}
