// Dates as people write them, as days since 1970. Every spelling comes to whole milliseconds first,
// so that one moment has the same bits in every format.
import { UTCDateMini } from '@date-fns/utc/date/mini'
import { parse } from 'date-fns/parse'
import { splitClock } from './clocks'
import type { DateKind } from './columns'
import { DAY_MS } from './date-text'
import { inEnglish } from './month-names'
import type { DateOrder } from './reading'

const PARSING = {
  // The package's own `utc` starts Intl when it is loaded, which slows every command by 20 ms.
  in: (value: Date | number | string): Date => new UTCDateMini(value),
  useAdditionalDayOfYearTokens: true,
  useAdditionalWeekYearTokens: true,
}

/** Two-digit years are read around 1 January 1990, as 1940 to 2039. */
const REFERENCE = 631_152_000_000
/** 1 January 1970, as Excel counts days. */
export const EXCEL_1970 = 25_569

// A two-digit year comes first, since `yyyy` would read 21 as the year 21.
const ORDERED: Record<DateOrder, string[]> = {
  dmy: ['d M yy', 'd M yyyy'],
  mdy: ['M d yy', 'M d yyyy'],
  ymd: ['yy M d'],
}
const ORDERED_SHAPE = /^\d\d?([-/.]) ?\d\d?\1 ?(\d\d|\d{4})(?![\d/])/
/** The patterns are for the text's numbers and words, with one space between them. */
const SHAPES: [RegExp, string[]][] = [
  [
    /^\d{4}([-/.]) ?\d\d?\1 ?\d\d?\.?$|^\d{4} ?[年년] ?\d\d? ?[月월] ?\d\d? ?[日号일]?$/,
    ['yyyy M d'],
  ],
  [/^(19|20)\d\d([-/]\d\d|M\d\d| ?[年년] ?\d\d? ?[月월])$/, ['yyyy M', "yyyy 'M' M"]],
  [/^\d\d[-/](19|20)\d\d$/, ['M yyyy']],
  [/^(19|20)\d\d[- ]?Q\d$|^Q\d[- ](19|20)\d\d$/, ["yyyy 'Q' Q", "'Q' Q yyyy"]],
  [/^\d\d?(st|nd|rd|th|\.)?[-/ ]?[a-z]{3,9}[-/ .,]*(\d\d|\d{4})$/i, ['d MMMM yy', 'd MMMM yyyy']],
  [/^[a-z]{3,9}[-/ .]+\d\d?(st|nd|rd|th)?[-/ ,]+(\d\d|\d{4})$/i, ['MMMM d yy', 'MMMM d yyyy']],
  [/^[a-z]{3,9}([-/ .,]+\d{4}|-\d\d)$/i, ['MMMM yy', 'MMMM yyyy']],
  [/^\d{4}[-/ ][a-z]{3,9}([-/ ]\d\d?)?$/i, ['yyyy MMMM d', 'yyyy MMMM']],
]
const NAMES_A_MONTH = /jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec/i
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i
const COMPACT = /^((?:1[89]|2[01])\d\d)(\d\d)(\d\d)[T _]?(\d\d)(\d\d)(\d\d)?(Z?)$/
const LONGEST_DATE = 60

function byPatterns(text: string, patterns: string[]): number {
  for (const pattern of patterns) {
    const time = parse(text, pattern, REFERENCE, PARSING).getTime()
    if (!Number.isNaN(time)) return time
  }
  return NaN
}

function dayTime(written: string, order: DateOrder): number {
  const english = /[a-zà-ü]{3}/i.test(written) ? inEnglish(written) : written
  const text = english.replace(WEEKDAY, '').replace(/[\s,]+$/, '')
  const patterns = ORDERED_SHAPE.test(text)
    ? ORDERED[order]
    : SHAPES.find(([shape]) => shape.test(text))?.[1]
  // Spares codes such as 12-ABC-34 the slow parser.
  if (!patterns || (/[a-z]{3}/i.test(text) && !NAMES_A_MONTH.test(text))) return NaN
  const parts = text.replace(/(?<=\d)(st|nd|rd|th)|(?<=sep)t\b/gi, '').match(/\d+|[a-z]+/gi) ?? []
  return byPatterns(parts.join(' '), patterns)
}

/** Years, 202401, 20240131, 31012024, days as Excel counts them, and Unix times. */
function numberTime(text: string, order: DateOrder): number {
  const value = Number(text)
  if (/^(1[89]|2[01])\d\d(\d\d){0,2}$/.test(text)) {
    const time = byPatterns(text, ['yyyyMMdd'.slice(0, text.length)])
    if (!Number.isNaN(time)) return time
  }
  if (hasOrderedDigits(text)) {
    return byPatterns(text.padStart(8, '0'), [order === 'mdy' ? 'MMddyyyy' : 'ddMMyyyy'])
  }
  if (value >= 10_000 && value < 80_000) return Math.round((value - EXCEL_1970) * DAY_MS)
  if (value >= 1e8 && value < 5e9) return Math.round(value * 1000)
  return value >= 1e11 && value < 5e12 ? Math.round(value) : NaN
}

function hasOrderedDigits(text: string): boolean {
  return /^\d{3,4}(19|20)\d\d$/.test(text)
}

/** Whether the text's meaning depends on which of day, month and year comes first. */
export function needsOrder(text: string): boolean {
  return ORDERED_SHAPE.test(text.replace(WEEKDAY, '')) || hasOrderedDigits(text)
}

export interface DateRules {
  kind: DateKind
  order: DateOrder
  /** Whether plain numbers are dates too. */
  takesNumbers?: boolean
  /** As an ARFF header gives it. It is tried before the usual spellings. */
  pattern?: string
}

function patternTime(text: string, { pattern, kind }: DateRules): number {
  if (!pattern) return NaN
  try {
    // Java's Z is an offset such as +0100.
    const time = byPatterns(text, [pattern.replace(/Z+$/, 'XX')])
    return kind === 'clock' ? time - REFERENCE : time
  } catch {
    // date-fns lacks some of Java's letters.
    return NaN
  }
}

/** Returns a function that gives a text's days, or NaN if it is no date. */
export function dateReader(rules: DateRules): (text: string) => number {
  const { kind, order, takesNumbers } = rules
  const days = new Map<string, number>()
  function timeOf(written: string): number {
    if (written.length > LONGEST_DATE || !/\d/.test(written)) return NaN
    const isNumber = /^[\d.]+$/.test(written) && !Number.isNaN(Number(written))
    if (isNumber && !takesNumbers) return NaN
    if (isNumber && kind === 'clock') {
      return Number(written) < 1 ? Math.round(Number(written) * DAY_MS) : NaN
    }
    const text = written.replace(COMPACT, '$1-$2-$3 $4:$5:$6').replace(/:$/, '')
    if (isNumber && text === written) return numberTime(text, order)
    const { day, time } = splitClock(text) ?? { day: text, time: 0 }
    if (kind === 'clock') return day === '' && text !== '' ? time : NaN
    let start = days.get(day)
    if (start === undefined) days.set(day, (start = dayTime(day, order)))
    return start + time
  }
  return (text) => {
    const time = patternTime(text, rules)
    return (Number.isNaN(time) ? timeOf(text) : time) / DAY_MS
  }
}
