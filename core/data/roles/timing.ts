// Which column, if any, orders the rows in time. The reader makes numbers of dates. They are still
// text in a column that is ignored or was made nominal, and in older snapshots.
import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { isMissing, type Column, type NominalColumn } from '../columns'
import {
  dateOrderDoubt,
  dateReadings,
  isSorted,
  ordersAlike,
  perRow,
  sortedFirst,
} from '../date-readings'
import { dateReader } from '../dates'
import { DATE_ORDERS, type DateOrder } from '../reading'
import { NO_COLUMN, type GivenRoles } from './given'
import { isBirthName, isTimeName, isYearName } from './names'
import type { Outcomes } from './roles'

/** Reading every date of a large file takes seconds, and evenly spaced rows show its order. */
const MOST_ROWS_LOOKED_AT = 2000
const YEARS = [1800, 2200]
/** Days as Excel counts them, 202401, 20240131, and Unix time in seconds and milliseconds. */
const DATE_RANGES = [
  [20_000, 80_000],
  [180_001, 220_012],
  [18_000_101, 22_001_231],
  [3e8, 5e9],
  [3e11, 5e12],
]

function spacedRows(column: Column): number[] {
  const step = Math.ceil(column.values.length / MOST_ROWS_LOOKED_AT)
  const rows = Array.from({ length: Math.ceil(column.values.length / step) }, (_, at) => at * step)
  return rows.filter((row) => !isMissing(column, row))
}

interface Times {
  order: DateOrder
  days: ArrayLike<number>
}

/** The times of some rows, in their order, under each way of reading them. None if it holds no dates. */
function sampledTimes(column: Column): Times[] {
  if (column.kind === 'nominal') {
    if (dateReadings(column.categories.slice(0, 1)).length === 0) return []
    const texts = spacedRows(column).map((row) => column.categories[column.values[row]])
    return dateReadings(texts).filter(({ kind }) => kind === 'calendar')
  }
  const ranges = isYearName(column.name) ? [YEARS] : isTimeName(column.name) ? DATE_RANGES : []
  if (!column.date && ranges.length === 0) return []
  const days = spacedRows(column).map((row) => column.values[row])
  const isWithin = ([least, most]: number[]): boolean => days.every((v) => v >= least && v <= most)
  const areDates = column.date ? column.date === 'calendar' : ranges.some(isWithin)
  return days.length > 0 && areDates ? [{ order: 'ymd', days }] : []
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
    const sorted = readings.find(({ days }) => isSorted(days) && !isBirthName(column.name))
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
  return perRow(
    column,
    column.categories.map(order ? dateReader({ kind: 'calendar', order }) : Number),
  )
}

function refuseNonDates({ name, categories }: NominalColumn): never {
  const readers = DATE_ORDERS.map((order) => dateReader({ kind: 'calendar', order }))
  const stray = categories.find((text) => readers.every((read) => Number.isNaN(read(text))))
  throw new InputError((voice) =>
    stray === undefined
      ? `the time column ${quoted(name)} has the day first in some rows and the month first in others. Write its dates in one way, such as 2024-01-31.`
      : `the time column ${quoted(name)} holds ${quoted(stray)}, which is no date. It must hold only numbers, or only dates such as 2024-01-31. A word for a missing time goes under ${voice.option('missing')}.`,
  )
}

export interface TimeChoice extends Partial<Outcomes> {
  column?: Column
  dateOrder: DateOrder | null
}

function readTime(column: Column, given?: DateOrder): TimeChoice {
  const notes: Outcomes['notes'] = [{ code: 'ordered-by-time', column: column.name }]
  if (column.kind === 'numeric') return { column, dateOrder: column.dateOrder ?? null, notes }
  if (holdsNumbers(column)) return { column, dateOrder: null, notes }
  const found = dateReadings(column.categories, { order: given })
  const readings = sortedFirst(column, found).filter(({ kind }) => kind === 'calendar')
  const [first, ...rivals] = readings
  if (!first) refuseNonDates(column)
  const isOpen = rivals.some((rival) => !ordersAlike(first, rival))
  const doubts = isOpen ? [dateOrderDoubt(column, readings)] : []
  return { column, dateOrder: first.order, notes, doubts }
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
