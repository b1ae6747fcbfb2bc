// How the controls change the reading options. They work with positions, counted from 1, which
// outlast a change of encoding. The engine stores them as names.
import type { Answer } from '#core/base/findings/answers'
import { withAnswer } from '#core/data/answers'
import { COLUMN_LISTS, ONE_COLUMN } from '#core/data/column-positions'
import type { ReadOptions } from '#core/data/options'
import type { Reading } from '#core/data/reading'
import type { DatasetSummary } from '#core/data/summary-types'
import type { Role } from '../column-roles'

export type ReadingOption =
  'encoding' | 'sheet' | 'separator' | 'header' | 'skip' | 'decimal' | 'spellings'
export type ColumnType = 'numeric' | 'nominal' | 'date'

type Option = keyof ReadOptions
type Column = string | number

/** A preset may give a column several, of which the first is shown. */
const ROLES: Role[] = ['class', 'group', 'time', 'fold', 'ignore', 'id', 'keep']
const TYPES: ColumnType[] = ['numeric', 'nominal', 'date']
const LABEL_CHOICES: Option[] = ['positive', 'negative']
const COLUMN_CHOICES: Option[] = [...ONE_COLUMN, ...COLUMN_LISTS, ...LABEL_CHOICES]

/** The choices that mean something else once an option has changed. */
const VOIDED_BY: Record<ReadingOption, Option[]> = {
  encoding: LABEL_CHOICES,
  sheet: [...COLUMN_CHOICES, 'header', 'skip'],
  separator: COLUMN_CHOICES,
  header: COLUMN_CHOICES,
  skip: [],
  decimal: [],
  spellings: LABEL_CHOICES,
}

export function without(options: ReadOptions, dropped: Option[]): ReadOptions {
  const kept = Object.entries(options).filter(
    ([key, value]) => value !== undefined && !dropped.includes(key as Option),
  )
  return Object.fromEntries(kept)
}

/** Undefined leaves the option to be detected. Confirming what was detected voids nothing. */
export function withReading<Name extends ReadingOption>(
  options: ReadOptions,
  name: Name,
  value: ReadOptions[Name],
  reading: Reading | undefined,
): ReadOptions {
  const detected: Pick<ReadOptions, ReadingOption> = reading ?? {}
  const isSame = value === (options[name] ?? detected[name])
  return without({ ...options, [name]: value }, isSame ? [] : VOIDED_BY[name])
}

/** Takes the column out of each of `rivals`, and puts it under `chosen`. */
function moved(
  options: ReadOptions,
  column: Column,
  rivals: (Role | ColumnType)[],
  chosen: Role | ColumnType | undefined,
): ReadOptions {
  const changed = { ...options }
  for (const name of ONE_COLUMN.filter((one) => rivals.includes(one))) {
    if (name === chosen) changed[name] = column
    else if (options[name] === column) changed[name] = undefined
  }
  for (const name of COLUMN_LISTS.filter((one) => rivals.includes(one))) {
    const others = options[name]?.filter((other) => other !== column) ?? []
    const columns = name === chosen ? [...others, column] : others
    changed[name] = columns.length > 0 ? columns : undefined
  }
  return without(changed, [])
}

/** A column has one role. Undefined leaves it to be detected. */
export function withRole(
  options: ReadOptions,
  column: Column,
  role: Role | undefined,
): ReadOptions {
  const hasNoType = role === 'class' || role === 'ignore'
  const changed = moved(options, column, hasNoType ? [...ROLES, ...TYPES] : ROLES, role)
  // Another column has other labels, so its positive class is chosen afresh.
  return without(changed, role === 'class' ? LABEL_CHOICES : [])
}

/** Gives the role to a column, to "none", or to whichever column is detected. */
export function withRoleColumn(
  options: ReadOptions,
  role: 'group' | 'time',
  holder: Column | undefined,
): ReadOptions {
  if (typeof holder === 'number') return withRole(options, holder, role)
  return without({ ...options, [role]: holder }, [])
}

/** Undefined leaves it to be detected. */
export function withType(
  options: ReadOptions,
  column: number,
  type: ColumnType | undefined,
): ReadOptions {
  return moved(options, column, TYPES, type)
}

const names = (options: ReadOptions, option: Role | ColumnType, column: number): boolean =>
  [options[option]].flat().includes(column)

/** The role that the options give a column, if any. */
export function chosenRole(options: ReadOptions, column: number): Role | undefined {
  return ROLES.find((role) => names(options, role, column))
}

export function chosenType(options: ReadOptions, column: number): ColumnType | undefined {
  return TYPES.find((type) => names(options, type, column))
}

/** An answer voids the choices that its control would void. */
export function withChosenAnswer(
  options: ReadOptions,
  answer: Answer,
  {
    reading,
    className,
    classColumn,
  }: Pick<DatasetSummary, 'reading' | 'className' | 'classColumn'>,
): ReadOptions {
  let next = options
  for (const name of ['sheet', 'separator', 'header'] as const) {
    if (answer[name] !== undefined) next = withReading(next, name, answer[name], reading)
  }
  if (answer.class !== undefined && ![className, classColumn].includes(answer.class)) {
    next = withRole(next, answer.class, 'class')
  }
  return withAnswer(next, answer)
}

export function withGuessing(options: ReadOptions, isOn: boolean): ReadOptions {
  return isOn ? { ...options, acceptDoubts: true } : without(options, ['acceptDoubts'])
}

/** Words between commas. One that holds a comma goes in double quotes. */
export function splitWords(text: string): string[] {
  const words = [...text.matchAll(/\s*"([^"]*)"\s*|[^,]+/g)]
  return words.map(([bare, inQuotes]) => inQuotes ?? bare.trim()).filter((word) => word !== '')
}

export function joinWords(words: string[]): string {
  return words.map((word) => (word.includes(',') ? `"${word}"` : word)).join(', ')
}
