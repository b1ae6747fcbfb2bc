// Whether a column of text holds dates, and the numbers that it then becomes.
import type { Doubt, Finding } from '#core/base/findings/finding'
import { counted, quoted } from '#core/base/text'
import type { NominalColumn, NumericColumn } from '#core/data/columns'
import {
  dateOrderDoubt,
  dateReadings,
  firstDifference,
  ordersAlike,
  perRow,
  sortedFirst,
  type DateReading,
} from '#core/data/date-readings'
import { dateText } from '#core/data/date-text'
import { dateReader, needsOrder } from '#core/data/dates'
import { isForeignMonth } from '#core/data/month-names'
import { DATE_ORDERS } from '#core/data/reading'
import { isTimeName, isVersionName } from '#core/data/roles/names'
import { fileError } from '../table'
import type { BuildContext, BuiltColumn, FeaturePlan } from './context'
import { areFew, areStrays, cellMixOf, WORDS_SHOWN, wordsNote, type CellMix } from './mixed-cells'
import { columnDoubt } from './findings'

/** With more different words than this, nobody is asked whether a column holds dates. */
const MOST_WORDS = 20
/** A program that writes a two-digit year with points or dashes also writes 01 for 1. */
const SHORT_CODE = /^(\d[.-]\d\d?|\d\d[.-]\d)[.-]\d\d$/
/** With fewer different values, 16:10 and 4:30 are as likely to be ratios. */
const FEWEST_CLOCKS = 6
const CLOCK_NAME =
  /time|hour|clock|start|begin|(^|[^a-z])(end|at|ora)($|[^a-z])|arriv|depart|shift|duration|zeit|heure|hora|tijd|時/i
/** So many cells that are no dates are slips, even in a short column. */
const MOST_SLIPS = 3

function areRatios({ name, categories }: NominalColumn): boolean {
  return (
    categories.length < FEWEST_CLOCKS &&
    !CLOCK_NAME.test(name) &&
    categories.every((text) => /^\d\d?:\d\d$/.test(text))
  )
}

/** SET-01 and SET-02 are not the Septembers of two years. */
function areNumbered(categories: readonly string[]): boolean {
  const stemOf = (text: string): string => /^([a-z]{3,4})\W+\d+$/i.exec(text)?.[1] ?? ''
  const stem = stemOf(categories[0])
  return isForeignMonth(stem) && categories.every((text) => stemOf(text) === stem)
}

function isSeason(text: string): boolean {
  const [, start, end] = /^\d\d(\d\d)[-/](\d\d)$/.exec(text) ?? []
  return Number(end) === Number(start) + 1
}

/** Versions such as 1.2.10, seasons such as 2010-11 and ratios such as 1:20 would pass for dates. */
function areCodes(column: NominalColumn): boolean {
  const { name, categories } = column
  if (isTimeName(name)) return false
  return (
    categories.some((text) => SHORT_CODE.test(text)) ||
    (isVersionName(name) && categories.every((text) => /^[\d.]+$/.test(text))) ||
    categories.every(isSeason) ||
    areNumbered(categories) ||
    areRatios(column) ||
    categories.every((text) => /^1:\d\d$/.test(text))
  )
}

/** The first cell that is a date under another order than the column's. */
function contraryCell({ categories }: NominalColumn, reading: DateReading): string | undefined {
  const others = DATE_ORDERS.filter((order) => order !== 'ymd').map((order) =>
    dateReader({ ...reading, order }),
  )
  return categories.find(
    (text, at) =>
      Number.isNaN(reading.days[at]) && others.some((read) => !Number.isNaN(read(text))),
  )
}

function missesIn(column: NominalColumn, { days }: DateReading, { lines }: BuildContext): CellMix {
  return cellMixOf(column, Array.from(days, Number.isNaN), lines)
}

/**
 * The cells that are no dates, if they are too many to become gaps. A few different words with no
 * digit, such as "pending", say that there is no date, and may fill any number of cells.
 */
function lostCells(
  column: NominalColumn,
  { days }: DateReading,
  { words, numberCount }: CellMix,
  { lines }: BuildContext,
): CellMix | undefined {
  const hasDigit = (text: string): boolean => /\d/.test(text)
  const areMarks = words.filter((word) => !hasDigit(word)).length <= WORDS_SHOWN
  const isLost = (text: string, at: number): boolean =>
    Number.isNaN(days[at]) && (!areMarks || hasDigit(text))
  const lost = cellMixOf(column, column.categories.map(isLost), lines)
  const { count } = lost.wordLines
  const areSlips = count <= MOST_SLIPS && count < numberCount
  return areSlips || areFew(count, column.values.length) ? undefined : lost
}

interface FoundDates {
  doubts: Doubt[]
  /** The likeliest first. None if the column stays text. */
  readings: DateReading[]
}

export function findDates(
  column: NominalColumn,
  plan: FeaturePlan,
  context: BuildContext,
): FoundDates {
  const none: FoundDates = { readings: [], doubts: [] }
  const isForced = plan.forced === 'date'
  const isKnown = isForced || plan.datePattern !== undefined
  const rows = column.values.length
  const readings = dateReadings(column.categories, {
    order: context.dateOrder ?? (plan.trained?.dateOrder === 'ymd' ? 'ymd' : undefined),
    pattern: plan.datePattern,
    takesNumbers: isKnown,
    mostMisses: plan.role ? 0 : isKnown ? Infinity : Math.max(MOST_WORDS, rows / 100),
  })
  const [best] = readings
  const refusal = (cause: string): Error =>
    fileError(context.fileName, `column ${quoted(column.name)} is to hold dates, but ${cause}`)
  if (isForced && !best && column.categories.length > 0) {
    throw refusal(`${quoted(column.categories[0])} is none. Write its dates as 2024-01-31.`)
  }
  if (!best || (!isKnown && !plan.role && areCodes(column))) return none
  const found = { ...none, readings: sortedFirst(column, readings) }
  if (best.misses === 0) return found
  const contrary = contraryCell(column, best)
  if (isKnown && contrary !== undefined) {
    throw refusal(
      `some have the day first and some the month, such as ${quoted(contrary)}. Write them in one way, such as 2024-01-31.`,
    )
  }
  const misses = missesIn(column, best, context)
  const { words, wordLines, numberCount } = misses
  const lost = lostCells(column, best, misses, context)
  if (isForced && lost) {
    throw fileError(
      context.fileName,
      (voice) =>
        `column ${quoted(column.name)} is to hold dates, but ${counted(lost.wordLines.count, 'cell')} cannot be read as dates, such as ${quoted(lost.words[0])}. ` +
        `Write them as 2024-01-31, or name those that stand for a gap with ${voice.option('missing')}.`,
    )
  }
  const areWordsStrays = contrary === undefined && areStrays(wordLines.count, numberCount, rows)
  if (isKnown || (areWordsStrays && best.days.length > 2 * best.misses)) return found
  const isLikely = best.days.length - best.misses > Math.max(MOST_WORDS, 2 * best.misses)
  if (!isLikely) return none
  const doubt = columnDoubt('may-be-dates', plan, [(lost?.words ?? words)[0]])
  // An answer that would be refused is not offered.
  const answers = doubt.answers.filter(({ date }) => !lost || !date)
  return { ...none, doubts: [{ ...doubt, answers }] }
}

/** By the first of the readings. Any others are a doubt. */
export function dateColumn(
  text: NominalColumn,
  readings: DateReading[],
  plan: FeaturePlan,
  context: BuildContext,
): BuiltColumn {
  const { name, categories } = text
  const [reading, ...rivals] = readings
  const { kind, order, days } = reading
  const isOrdered = (cell: string, at: number): boolean =>
    !Number.isNaN(days[at]) && needsOrder(cell)
  const ordered = kind === 'calendar' ? categories.findIndex(isOrdered) : -1
  const differing = rivals.filter((rival) => firstDifference(reading, rival) >= 0)
  const orderMatters = ordered >= 0 && (rivals.length === 0 || differing.length > 0)
  const column: NumericColumn = {
    kind: 'numeric',
    name,
    values: perRow(text, days),
    date: kind,
    ...(orderMatters && { dateOrder: order }),
  }
  const isOpen = differing.some((rival) => !plan.role || !ordersAlike(reading, rival))
  const doubts = isOpen ? [dateOrderDoubt(text, readings)] : []
  const shown = ordered >= 0 ? ordered : days.findIndex((day) => !Number.isNaN(day))
  const [cell, read] = [categories[shown], dateText(days[shown], kind)]
  const notes: Finding[] = [{ code: 'dates-read', column: name, kind, cell, read }]
  if (reading.misses > 0) {
    notes.push(wordsNote('non-dates-read-as-missing', name, missesIn(text, reading, context)))
  }
  return { column, notes, doubts }
}

/** For a column that is to hold dates, and has no cell that could be one. */
export function emptyDateColumn({ name, values }: NominalColumn, plan: FeaturePlan): BuiltColumn {
  const date = plan.trained?.date ?? 'calendar'
  return {
    column: { kind: 'numeric', name, values: new Float64Array(values.length).fill(NaN), date },
    notes: [{ code: 'column-empty', column: name }],
    doubts: [],
  }
}
