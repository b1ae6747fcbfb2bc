// What ARFF writes in braces: sparse rows such as {0 1.5, 3 'a b'}, and a row's weight.
import { quoted } from '#core/base/text'
import { SparseRow } from '../sparse-row'
import type { TableColumn } from '../table'
import { cellOf, isQuote, readQuoted, type Token } from './values'

type Refuse = (message: string) => Error

const WEIGHT = /^\{\s*([\d.e+-]+)\s*\}\s*(%|$)/i
const INDEX = /\s*(\d+)\s+/y
/** Spaces alone may part one pair from the next. */
const BARE_VALUE = /[^,}]*?(?=[,}]|\s\d+\s+[^\s,}])/y
const AFTER_VALUE = /\s*[,}]|\s+(?=\d)/y
const ROW_END = /\s*\}/y

/** An omitted cell is zero, which for a list of values means the first. */
export function sparseRowFor(columns: TableColumn[]): SparseRow {
  return new SparseRow(
    columns.map(({ declared }) => (typeof declared === 'object' ? declared[0] : '0')),
  )
}

/** Leaving a weight out would change the results, so only a weight of 1 passes. */
export function withoutWeight(record: string, refuse: Refuse): string {
  const start = record.lastIndexOf('{')
  const weight = start > 0 ? WEIGHT.exec(record.slice(start))?.[1] : undefined
  const before = record.slice(0, start)
  if (weight === undefined || !/[,}\s]$/.test(before) || /\s%/.test(before)) return record
  if (Number(weight) === 1) return before.trimEnd().replace(/,$/, '')
  const cause = `the row has the weight {${weight}}, and Ballast counts every row once.`
  throw refuse(`${cause} Remove the weights, or repeat each row as often as its weight says.`)
}

function matchAt(pattern: RegExp, text: string, start: number): Token | undefined {
  pattern.lastIndex = start
  const match = pattern.exec(text)
  return match ? { value: (match[1] ?? match[0]).trim(), end: pattern.lastIndex } : undefined
}

function readPair(record: string, start: number): (Token & { index: number }) | undefined {
  const index = matchAt(INDEX, record, start)
  if (!index) return undefined
  const cell = isQuote(record[index.end])
    ? readQuoted(record, index.end)
    : matchAt(BARE_VALUE, record, index.end)
  const after = cell && matchAt(AFTER_VALUE, record, cell.end)
  return cell && after && { ...cell, index: Number(index.value), end: after.end }
}

/** `literal` says of each column whether its quoted values are taken as they stand. */
export function readSparse(
  record: string,
  row: SparseRow,
  literal: boolean[],
  refuse: Refuse,
): void {
  const malformed = (at: number): Error => {
    const place = at < record.length ? `at ${quoted(record.slice(at))}` : 'at its end'
    const wayOut =
      'Write it as {index value, index value}, or get the file again if it was cut short.'
    return refuse(`the sparse row cannot be read ${place}. ${wayOut}`)
  }
  let at = 1
  while (record[at - 1] !== '}') {
    const pair = readPair(record, at)
    const next = pair ?? matchAt(ROW_END, record, at)
    if (!next) throw malformed(at)
    at = next.end
    if (!pair) break
    if (pair.index >= row.width) {
      const range = `the attributes are numbered from 0 to ${row.width - 1}`
      throw refuse(`the row has a value for attribute ${pair.index}, but ${range}. Correct it.`)
    }
    if (!row.set(pair.index, cellOf(pair, literal[pair.index]))) {
      throw refuse(`the row has two values for attribute ${pair.index}. Remove one.`)
    }
  }
  if (!/^[\s,]*(%|$)/.test(record.slice(at))) throw malformed(at)
}
