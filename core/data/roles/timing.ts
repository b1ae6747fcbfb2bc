// Which column, if any, orders the rows in time.
import { InputError } from '#core/base/errors'
import { indices } from '#core/base/math'
import { quoted } from '#core/base/text'
import { isMissing, MISSING_CODE, type Column, type NominalColumn } from '../columns'
import { dateReader, dateReadings, type DateReading } from '../dates'
import { DATE_ORDERS, type DateOrder } from '../reading'
import { NO_COLUMN, type GivenRoles } from './given'
import { isTimeName } from './names'
import type { Outcomes } from './roles'

/** Reading every date of a large file takes seconds, and evenly spaced rows show its order. */
const MOST_ROWS_LOOKED_AT = 2000
const FEWEST_ROWS = 20
const FEWEST_STEPS = 2
const NEARLY_SORTED = 0.98
/** Years, days as Excel counts them, 20240131, and Unix time in seconds and milliseconds. */
const DATE_RANGES = [
  [1800, 2200],
  [20_000, 80_000],
  [18_000_101, 22_001_231],
  [3e8, 5e9],
  [3e11, 5e12],
]

function spacedRows(column: Column): number[] {
  const step = Math.ceil(column.values.length / MOST_ROWS_LOOKED_AT)
  const rows = Array.from({ length: Math.ceil(column.values.length / step) }, (_, at) => at * step)
  return rows.filter((row) => !isMissing(column, row))
}

/** The times of some rows, in their order, under each way of reading them. None if it holds no dates. */
function sampledTimes(column: Column): DateReading[] {
  if (column.kind === 'nominal') {
    const [first = ''] = column.categories
    if (dateReadings([first]).length === 0) return []
    const texts = spacedRows(column).map((row) => column.categories[column.values[row]])
    return dateReadings(texts)
  }
  if (!isTimeName(column.name)) return []
  const values = spacedRows(column).map((row) => column.values[row])
  const isWithin = ([least, most]: number[]): boolean =>
    values.every((v) => v >= least && v <= most)
  return values.length > 0 && DATE_RANGES.some(isWithin)
    ? [{ order: 'ymd', times: Float64Array.from(values) }]
    : []
}

/** Either way round, since many systems list the newest first. */
function isSorted(times: ArrayLike<number>): boolean {
  let [rises, falls] = [0, 0]
  for (let at = 1; at < times.length; at++) {
    if (times[at] > times[at - 1]) rises++
    else if (times[at] < times[at - 1]) falls++
  }
  const along = Math.max(rises, falls)
  return (
    times.length >= FEWEST_ROWS && along >= FEWEST_STEPS && along >= NEARLY_SORTED * (rises + falls)
  )
}

export interface DateColumn {
  order: DateOrder
  isSorted: boolean
}

/** By name. */
export function dateColumns(columns: Column[]): Map<string, DateColumn> {
  const dates = new Map<string, DateColumn>()
  for (const column of columns) {
    const readings = sampledTimes(column)
    const sorted = readings.find(({ times }) => isSorted(times))
    const { order } = sorted ?? readings.at(0) ?? {}
    if (order) dates.set(column.name, { order, isSorted: sorted !== undefined })
  }
  return dates
}

const holdsNumbers = ({ categories }: NominalColumn): boolean =>
  categories.every((text) => Number.isFinite(Number(text)))

/** Each row's time, or NaN. Text is read as dates, or without an order as numbers. */
export function timesOf(column: Column, order: DateOrder | null): Float64Array {
  if (column.kind === 'numeric') return column.values
  const times = column.categories.map(order ? dateReader(order) : Number)
  return Float64Array.from(column.values, (code) => (code === MISSING_CODE ? NaN : times[code]))
}

function refuseNonDates({ name, categories }: NominalColumn, given?: DateOrder): never {
  const readers = (given ? [given] : DATE_ORDERS).map(dateReader)
  const stray = categories.find((text) => readers.every((read) => Number.isNaN(read(text))))
  throw new InputError((voice) =>
    stray === undefined
      ? `the time column ${quoted(name)} has the day first in some rows and the month first in others. Write its dates in one way, such as 2024-01-31.`
      : `the time column ${quoted(name)} holds ${quoted(stray)}, which is no date${given ? ` under ${voice.option('dateOrder', given)}` : ''}. It must hold only numbers, or only dates such as 2024-01-31. A word for a missing time goes under ${voice.option('missing')}.`,
  )
}

function ordersAlike(a: Float64Array, b: Float64Array): boolean {
  const order = indices(a.length).sort((x, y) => a[x] - a[y])
  return order.every((at, place) => place === 0 || b[at] >= b[order[place - 1]])
}

export interface TimeChoice extends Partial<Outcomes> {
  column?: Column
  dateOrder: DateOrder | null
}

function readTime(column: Column, given?: DateOrder): TimeChoice {
  const notes: Outcomes['notes'] = [{ code: 'ordered-by-time', column: column.name }]
  if (column.kind === 'numeric' || holdsNumbers(column)) return { column, dateOrder: null, notes }
  const [first, second] = dateReadings(column.categories, given)
  if (!first) refuseNonDates(column, given)
  if (!second || ordersAlike(first.times, second.times)) {
    return { column, dateOrder: first.order, notes }
  }
  const sorts = (order: DateOrder): boolean => isSorted(timesOf(column, order))
  const orders = [first.order, second.order]
  if (sorts(second.order) && !sorts(first.order)) orders.reverse()
  const example = column.categories.find((_, at) => first.times[at] !== second.times[at]) ?? ''
  const answers = orders.map((dateOrder) => ({ dateOrder }))
  return {
    column,
    dateOrder: orders[0],
    notes,
    doubts: [{ code: 'unclear-date-order', column: column.name, example, answers }],
  }
}

export function chooseTime(dates: Map<string, DateColumn>, given: GivenRoles): TimeChoice {
  if (given.time) return readTime(given.time, given.dateOrder)
  const sorted = [...dates.keys()].filter((name) => dates.get(name)?.isSorted)
  const columns = sorted.filter((name) => given.time !== null && !given.keep.has(name))
  if (columns.length > 0) {
    const answers = [...columns, NO_COLUMN].map((time) => ({ time }))
    return { dateOrder: null, doubts: [{ code: 'sorted-by-date', columns, answers }] }
  }
  return {
    dateOrder: null,
    cautions: sorted.length > 0 ? [{ code: 'time-shuffled', columns: sorted }] : [],
  }
}
