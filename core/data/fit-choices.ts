// Choices follow names. Where a name leads nowhere, the user is asked and nothing is guessed.
import type { Finding } from '#core/base/findings/finding'
import {
  COLUMN_OPTIONS,
  columnsUnder,
  hasNames,
  mapColumns,
  withColumnNames,
  withNames,
  type ColumnOption,
} from './column-positions'
import type { ReadOptions } from './options'
import { NO_COLUMN } from './roles/given'
import type { DatasetSummary } from './summary-types'

/** The columns on which choices were made. */
export interface Layout {
  columnNames: string[]
  /** Absent where it was still in doubt. */
  className?: string
}

export interface Fit {
  /** Without the choices that no longer fit. */
  options: ReadOptions
  notes: Finding[]
  /** What the user must settle before the file is used. */
  misfits: Finding[]
}

export function layoutOf(columnNames: string[], { className, doubts }: DatasetSummary): Layout {
  const isInDoubt = doubts.some(({ answers }) => answers.some((one) => one.class !== undefined))
  return isInDoubt ? { columnNames } : { columnNames, className }
}

export function areSameColumns(a: string[], b: string[]): boolean {
  return a.length === b.length && a.every((name, index) => name === b[index])
}

/** Whether two files look like versions of one table. */
export function areRelated(a: string[], b: string[]): boolean {
  if (!hasNames(a) || !hasNames(b)) return a.length > 0 && areSameColumns(a, b)
  const known = new Set(a)
  return b.filter((name) => known.has(name)).length > Math.min(a.length, b.length) / 2
}

/** The columns that an option names, without the word for no column. */
export function chosenUnder(options: ReadOptions, option: ColumnOption): (string | number)[] {
  const mayBeNone = option === 'group' || option === 'time'
  return columnsUnder(options, option).filter((column) => !mayBeNone || column !== NO_COLUMN)
}

const stemOf = (name: string): string => name.replace(/ \(\d+\)$/, '')

/** Deleting the first of `a` and `a (2)` gives the second its name. */
function withOtherNamesakes(before: string[], now: string[]): Set<string> {
  const [then, since] = [before, now].map((names) => Map.groupBy(names, stemOf))
  const changed = [...then].filter(
    ([stem, names]) => names.includes(stem) && since.get(stem)?.length !== names.length,
  )
  return new Set(changed.flatMap(([, names]) => names))
}

function fitWidth(options: ReadOptions, before: number, now: number, flags: ReadOptions): Fit {
  const lost = COLUMN_OPTIONS.filter(
    (option) =>
      chosenUnder(options, option).length > 0 || (option === 'class' && flags.class === undefined),
  )
  return {
    options: mapColumns(options, (column) => (column === NO_COLUMN ? column : undefined)),
    notes: [],
    misfits: lost.length > 0 ? [{ code: 'width-changed', before, now, options: lost }] : [],
  }
}

/**
 * `given` were made on the columns `before`, if those are known, and now meet the columns `now`.
 * `flags` are choices that were made for the new file, and so account for its new columns.
 */
export function fitChoices(
  given: ReadOptions,
  before: string[] | undefined,
  now: string[],
  flags: ReadOptions = {},
): Fit {
  if (before && !hasNames(before) && !hasNames(now) && before.length !== now.length) {
    return fitWidth(given, before.length, now.length, flags)
  }
  const options = withColumnNames(given, before ?? now)
  const present = new Set<string | number>(now)
  const named = withColumnNames(flags, now)
  const known = new Set([
    ...(before ?? now),
    ...COLUMN_OPTIONS.flatMap((option) => [named, options].flatMap((o) => chosenUnder(o, option))),
  ])
  const added = now.filter((name) => !known.has(name))
  const unclear = withOtherNamesakes(before ?? now, now)
  const [notes, misfits]: Finding[][] = [[], []]
  const lost = new Set<string>()
  for (const option of COLUMN_OPTIONS) {
    const chosen = chosenUnder(options, option)
    const columns = chosen.filter((column) => !present.has(column)).map(String)
    const shifted = chosen.map(String).filter((name) => present.has(name) && unclear.has(name))
    for (const column of [...columns, ...shifted]) lost.add(column)
    if (shifted.length > 0) misfits.push({ code: 'namesakes-changed', option, columns: shifted })
    if (columns.length === 0) continue
    if (option !== 'ignore') misfits.push({ code: 'chosen-gone', option, columns, added })
    else if (columns.some((name) => unclear.has(name) && present.has(stemOf(name)))) {
      misfits.push({ code: 'namesakes-changed', option, columns })
    } else if (before && added.length === 0) notes.push({ code: 'ignored-gone', columns })
    else misfits.push({ code: 'ignored-maybe-renamed', columns, added: before ? added : null })
  }
  if (misfits.length === 0 && added.length > 0)
    notes.push({ code: 'columns-added', columns: added })
  const left = mapColumns(options, (column) => (lost.has(String(column)) ? undefined : column))
  return { options: withNames(left, now), notes, misfits }
}
