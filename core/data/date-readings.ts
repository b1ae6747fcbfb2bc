// The ways in which a column of text can be read as dates.
import type { Doubt } from '#core/base/findings/finding'
import { MISSING_CODE, type NominalColumn } from './columns'
import { dateReader, needsOrder, type DateRules } from './dates'
import type { DateOrder } from './reading'

export interface DateReading extends DateRules {
  /** For each category. NaN where it is no date. */
  days: Float64Array
  /** How many categories are no dates. */
  misses: number
}

interface DateSearch extends Pick<DateRules, 'takesNumbers' | 'pattern'> {
  /** It wins wherever it fits as well as any other. */
  order?: DateOrder
  mostMisses?: number
}

function readAll(texts: readonly string[], rules: DateRules, mostMisses: number): DateReading[] {
  const [read, days] = [dateReader(rules), new Float64Array(texts.length)]
  let misses = 0
  for (let at = 0; at < texts.length; at++) {
    days[at] = read(texts[at])
    if (Number.isNaN(days[at]) && ++misses > mostMisses) return []
  }
  return misses < texts.length ? [{ ...rules, days, misses }] : []
}

function spanOf({ days }: DateReading): number {
  const known = days.filter((day) => !Number.isNaN(day))
  return known.reduce((a, b) => Math.max(a, b)) - known.reduce((a, b) => Math.min(a, b))
}

/** The readings that fit most texts, the likeliest first. Several mean that the texts leave it open. */
export function dateReadings(texts: readonly string[], search: DateSearch = {}): DateReading[] {
  const { order: given, mostMisses = 0, ...rules } = search
  const under = (order: DateOrder, kind: DateRules['kind'] = 'calendar'): DateReading[] =>
    readAll(texts, { ...rules, kind, order }, mostMisses)
  if (rules.pattern) {
    const first = /[yYMdD]/.exec(rules.pattern)?.[0]
    return under(
      first === 'd' ? 'dmy' : first === 'M' ? 'mdy' : 'ymd',
      first ? 'calendar' : 'clock',
    )
  }
  const hasOrder = texts.some(needsOrder)
  const all = hasOrder ? [...under('dmy'), ...under('mdy'), ...under('ymd')] : under('ymd')
  if (!all.some(({ misses }) => misses === 0)) all.push(...under('ymd', 'clock'))
  const fewest = Math.min(...all.map(({ misses }) => misses))
  const best = all.filter(({ misses }) => misses === fewest)
  const chosen = best.find(({ order }) => order === given)
  if (chosen || best.length < 2) return chosen ? [chosen] : best
  // Nearly any 31/01/24 could be in 2031. That is likely only if it brings the dates closer together.
  const usual = best.filter(({ order }) => order !== 'ymd')
  const yearFirst = best.filter(
    (one) => one.order === 'ymd' && usual.every((other) => spanOf(one) < spanOf(other)),
  )
  return [...yearFirst, ...usual]
}

/** Dates such as 01/01/2024 and 02/02/2024 are the same either way. */
export function firstDifference({ days: a }: DateReading, { days: b }: DateReading): number {
  return a.findIndex((day, at) => !Object.is(day, b[at]))
}

/** Each row's value, given each category's. */
export function perRow({ values }: NominalColumn, numbers: ArrayLike<number>): Float64Array {
  const rows = new Float64Array(values.length)
  for (let row = 0; row < rows.length; row++) {
    rows[row] = values[row] === MISSING_CODE ? NaN : numbers[values[row]]
  }
  return rows
}

const FEWEST_ROWS = 20
const FEWEST_STEPS = 2
const NEARLY_SORTED = 0.97

/** Rows this share of the file apart are in order even where the dates lag a little. */
const LAG = 1 / 20

function runsOneWay(times: ArrayLike<number>, lag: number): boolean {
  let [rises, falls] = [0, 0]
  for (let at = lag; at < times.length; at++) {
    if (times[at] > times[at - lag]) rises++
    else if (times[at] < times[at - lag]) falls++
  }
  const along = Math.max(rises, falls)
  return along >= FEWEST_STEPS * lag && along >= NEARLY_SORTED * (rises + falls)
}

/** Either way round, since many systems list the newest first. */
export function isSorted(times: ArrayLike<number>): boolean {
  const lags = [1, Math.ceil(times.length * LAG)]
  return times.length >= FEWEST_ROWS && lags.some((lag) => runsOneWay(times, lag))
}

/** A reading under which the rows are in order is the best guess. */
export function sortedFirst(column: NominalColumn, readings: DateReading[]): DateReading[] {
  if (readings.length < 2) return readings
  const sorted = readings.filter(({ days }) => isSorted(perRow(column, days)))
  return [...new Set([...sorted, ...readings])]
}

/** Whether both put the dates in one order, which is all that a time column is used for. */
export function ordersAlike({ days: a }: DateReading, { days: b }: DateReading): boolean {
  const order = [...a.keys()].sort((x, y) => a[x] - a[y])
  return order.every((at, place) => place === 0 || b[at] >= b[order[place - 1]])
}

export function dateOrderDoubt(column: NominalColumn, readings: DateReading[]): Doubt {
  const [first, ...rivals] = readings
  const example = column.categories[Math.max(...rivals.map((one) => firstDifference(first, one)))]
  const answers = readings.map(({ order }) => ({ dateOrder: order }))
  return { code: 'unclear-date-order', column: column.name, example, answers }
}
