import Papa from 'papaparse'
import { isMissing, type Column, type DateKind, type NumericColumn } from './columns'
import { dateText, DAY_MS } from './date-text'
import type { LabelledRows } from './rows'

export type WrittenFormat = 'csv' | 'keel' | 'arff'

export interface NamedRows extends LabelledRows {
  name: string
  className: string
}

const ROWS_AT_A_TIME = 2000
const BARE = /^[^\s,'"{}[\]%\\?@]+$/
const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

/** Labels such as -1 and + stay as they are, since programs read these files. */
export function csvText(text: string): string {
  return /^[\w.-]*$/.test(text) ? text : Papa.unparse([[text]])
}

function arffText(text: string): string {
  if (BARE.test(text)) return text
  return `'${text.replace(/['\\\n\r\t]/g, (found) => ESCAPES[found] ?? `\\${found}`)}'`
}

/** SciPy expects double quotes around values unless the first row shows it single ones. */
function arffValue(text: string): string {
  if (BARE.test(text)) return text
  return `"${text.replace(/["\\\n\r\t]/g, (found) => ESCAPES[found] ?? `\\${found}`)}"`
}

const VALUE_WRITERS = { csv: csvText, keel: arffText, arff: arffValue }

function keelType({ values }: NumericColumn): string {
  let [min, max, isWhole] = [Infinity, -Infinity, true]
  for (const value of values) {
    if (Number.isNaN(value)) continue
    min = Math.min(min, value)
    max = Math.max(max, value)
    isWhole &&= Number.isInteger(value)
  }
  return min > max ? 'real [0, 0]' : `${isWhole ? 'integer' : 'real'} [${min}, ${max}]`
}

interface DateWriter {
  /** For an ARFF header. */
  pattern: string
  write: (days: number) => string
}

const MIDNIGHT = '0000-00-00 00:00:00.000'

/** Every date of a column is written alike, as finely as the finest needs. */
function dateWriter(values: Float64Array, kind: DateKind): DateWriter {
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

function declarations(name: string, columns: Column[], format: WrittenFormat): string[] {
  const typeOf = (column: Column): string => {
    if (column.kind === 'nominal')
      return `{${column.categories.map(VALUE_WRITERS[format]).join(', ')}}`
    if (format === 'keel') return keelType(column)
    return column.date ? `date "${dateWriter(column.values, column.date).pattern}"` : 'numeric'
  }
  const names = columns.map((column) => arffText(column.name))
  const roles = [`@inputs ${names.slice(0, -1).join(', ')}`, `@outputs ${names.at(-1)}`]
  return [
    `@relation ${arffText(name)}`,
    ...columns.map((column, at) => `@attribute ${names[at]} ${typeOf(column)}`),
    ...(format === 'keel' ? roles : []),
    '@data',
  ]
}

/** The file's text in pieces: a header, then the rows with the class last and `?` for a gap. */
export function* writeDataset(data: NamedRows, format: WrittenFormat): Generator<string> {
  const { features, labels, classes, className } = data
  const columns: Column[] = [
    ...features,
    { kind: 'nominal', name: className, categories: classes, values: labels },
  ]
  const header =
    format === 'csv'
      ? [columns.map(({ name }) => csvText(name)).join(',')]
      : declarations(data.name, columns, format)
  yield `${header.join('\n')}\n`

  const escape = VALUE_WRITERS[format]
  const writers = columns.map((column): ((value: number) => string) => {
    if (column.kind === 'nominal') {
      const texts = column.categories.map(escape)
      return (code) => texts[code]
    }
    // KEEL has no type for dates.
    if (!column.date || format === 'keel') return String
    const { write } = dateWriter(column.values, column.date)
    return format === 'csv' ? write : (days) => escape(write(days))
  })
  const lineOf = (row: number): string => {
    const cells = columns.map((column, at) =>
      isMissing(column, row) ? '?' : writers[at](column.values[row]),
    )
    return `${cells.join(',')}\n`
  }
  for (let start = 0; start < labels.length; start += ROWS_AT_A_TIME) {
    const length = Math.min(ROWS_AT_A_TIME, labels.length - start)
    yield Array.from({ length }, (_, at) => lineOf(start + at)).join('')
  }
}
