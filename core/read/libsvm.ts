// LIBSVM and SVMlight rows: a label, perhaps qid:N, then index:value pairs, and perhaps # a comment.
import type { Finding } from '#core/base/findings/finding'
import { quoted } from '#core/base/text'
import { checkSize } from './limits'
import { SparseRow } from './sparse-row'
import { lineError, type RowView, type Table } from './table'
import { linesOf, type Text } from './text/lines'

interface LibsvmRecord {
  line: number
  label: string
  /** The rest of the line's words. */
  pairs: string[]
}

const PAIR = /^(qid|\d+):([+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|\?|[+-]?nan|[+-]?inf)$/i
const RECORDS_JUDGED = 200

function* records(text: Text): Generator<LibsvmRecord> {
  for (const { line, content } of linesOf(text)) {
    const words = content.split('#', 1)[0].trim().split(/\s+/)
    const label = words[0].includes(':') ? '' : words.shift()
    if (label || words.length > 0) yield { line, label: label ?? '', pairs: words }
  }
}

/** Most rows that have more than a label must have only pairs. A row of zeros is only its label. */
export function looksLikeLibsvm(text: Text): boolean {
  let balance = 0
  let judged = 0
  for (const { label, pairs } of records(text)) {
    const isLabel = /^[+-]?[\w.-]*$|^[\d,]+$/.test(label)
    // The last pair may be cut short.
    const whole = pairs.length > 2 ? pairs.slice(0, -1) : pairs
    if (!isLabel || !whole.every((pair) => PAIR.test(pair))) balance--
    else if (pairs.length > 0) balance++
    if (++judged === RECORDS_JUDGED || balance < -10) break
  }
  return balance > 0
}

/** The pair's index, or NaN for a query id. */
function indexOf(pair: string): number {
  return Number.parseInt(pair, 10)
}

function checkRecord(fileName: string, { line, label, pairs }: LibsvmRecord): void {
  if (label.includes(',')) {
    const cause = `the row has several labels (${quoted(label)}).`
    throw lineError(fileName, line, `${cause} Give each row one class.`)
  }
  const bad = pairs.find((pair) => !PAIR.test(pair))
  if (bad === undefined) return
  const wayOut = 'Correct it, or get the file again if it was cut short.'
  throw lineError(fileName, line, `${quoted(bad)} is not a LIBSVM index:value pair. ${wayOut}`)
}

interface Extent {
  rows: number
  /** 0 if any row uses that index, and otherwise 1. */
  first: number
  last: number
  hasQueries: boolean
}

/** Stops as soon as the table, with its zeros filled in, is known to be too large. */
function measure(text: Text): Extent {
  const extent = { rows: 0, first: 1, last: 0, hasQueries: false }
  for (const record of records(text)) {
    checkRecord(text.fileName, record)
    for (const index of record.pairs.map(indexOf)) {
      if (Number.isNaN(index)) extent.hasQueries = true
      else if (index === 0) extent.first = 0
      else if (index > extent.last) extent.last = index
    }
    checkSize(text.fileName, ++extent.rows, extent.last - extent.first + 2)
  }
  return extent
}

function* libsvmRows(text: Text, { first, last }: Extent): Generator<RowView> {
  const row = new SparseRow(new Array<string>(last - first + 2).fill('0'))
  for (const { line, label, pairs } of records(text)) {
    row.start(line)
    row.set(0, label)
    for (const pair of pairs) {
      const index = indexOf(pair)
      if (Number.isNaN(index) || row.set(index - first + 1, pair.slice(pair.indexOf(':') + 1)))
        continue
      throw lineError(text.fileName, line, `the row has two values for index ${index}. Remove one.`)
    }
    yield row
  }
}

export function libsvmTable(text: Text): Table {
  const extent = measure(text)
  const { rows, first, last, hasQueries } = extent
  const features = Array.from({ length: last - first + 1 }, (_, at) => ({
    name: `feature ${first + at}`,
    declared: 'numeric' as const,
  }))
  const notes: Finding[] = hasQueries ? [{ code: 'query-ids-left-out' }] : []
  return {
    fileName: text.fileName,
    columns: [{ name: 'label' }, ...features],
    outputs: [0],
    prefersPoint: true,
    reading: { format: 'libsvm', encoding: text.encoding, doubts: [] },
    rowLimit: rows,
    rows: () => libsvmRows(text, extent),
    notes: () => [...text.notes, ...notes],
  }
}
