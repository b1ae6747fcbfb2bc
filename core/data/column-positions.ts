// Options name a column by its name or by its position. Names are stored, since they outlast an edit.
import { hashValue } from '#core/base/hash'
import { canonical } from '#core/base/text'
import type { ReadOptions } from './options'

/** The options that name one column, and those that name several. */
export const ONE_COLUMN = ['class', 'group', 'time', 'fold'] as const
export const COLUMN_LISTS = ['ignore', 'id', 'keep', 'numeric', 'nominal', 'date'] as const
export const COLUMN_OPTIONS = [...ONE_COLUMN, ...COLUMN_LISTS]

export type ColumnOption = (typeof COLUMN_OPTIONS)[number]
type Column = string | number

export function columnsUnder(options: ReadOptions, option: ColumnOption): Column[] {
  return [options[option] ?? []].flat()
}

/** A column for which `convert` gives nothing is taken out, and so is an option that is left empty. */
export function mapColumns<Options extends ReadOptions>(
  options: Options,
  convert: (column: Column, option: ColumnOption) => Column | undefined,
): Options {
  const entries = Object.entries(options).flatMap(([key, value]): [string, unknown][] => {
    const option = COLUMN_OPTIONS.find((one) => one === key)
    if (!option) return [[key, value]]
    const columns = columnsUnder(options, option).flatMap((one) => convert(one, option) ?? [])
    if (columns.length === 0) return []
    return [[key, Array.isArray(value) ? [...new Set(columns)] : columns[0]]]
  })
  return Object.fromEntries(entries) as Options
}

export function mayBePosition(column: Column): boolean {
  return /^[1-9]\d*$/.test(String(column))
}

/** Each column by its position from 1. What names no column, such as "none", stays as it is. */
export function withPositions<Options extends ReadOptions>(
  options: Options,
  columnNames: string[],
): Options {
  const positions = new Map(columnNames.map((name, index) => [name, index + 1]))
  return mapColumns(options, (column) => {
    if (typeof column === 'number') return column
    return positions.get(canonical(column)) ?? (mayBePosition(column) ? Number(column) : column)
  })
}

/** False where every column is only called by its position. */
export function hasNames(columnNames: string[]): boolean {
  return columnNames.some((name, index) => name !== `column ${index + 1}`)
}

/** Each column by what it is called, be that only "column 3". */
export function withColumnNames<Options extends ReadOptions>(
  options: Options,
  columnNames: string[],
): Options {
  return mapColumns(withPositions(options, columnNames), (column) =>
    typeof column === 'number' ? (columnNames[column - 1] ?? column) : column,
  )
}

/** As options are stored: by name, or by position where the file has no names. */
export function withNames<Options extends ReadOptions>(
  options: Options,
  columnNames: string[],
): Options {
  return (hasNames(columnNames) ? withColumnNames : withPositions)(options, columnNames)
}

/** The options on which two sets differ, whatever the order of their lists. */
export function differingOptions(a: ReadOptions, b: ReadOptions): (keyof ReadOptions)[] {
  const meaning = (value: unknown): string => hashValue([value ?? []].flat().toSorted())
  const keys = new Set([...Object.keys(a), ...Object.keys(b)] as (keyof ReadOptions)[])
  return [...keys].filter((key) =>
    key === 'acceptDoubts' ? !a[key] !== !b[key] : meaning(a[key]) !== meaning(b[key]),
  )
}
