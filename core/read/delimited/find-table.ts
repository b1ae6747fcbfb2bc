import { looksNumeric } from '../columns/numbers'
import { LineTally } from '../line-numbers'
import {
  fitRow,
  isBlank,
  sampleRows,
  TextRow,
  type Row,
  type RowView,
  type Table,
  type TableOptions,
} from '../table'
import { isTotalWord } from '../totals/summary-rows'
import { detectLayout, type Layout } from './layout'
import { opensComment } from './records'
import { usualWidth } from './separator'

/** Rows of cells among which a table lies, with perhaps a title above it. */
export interface RecordSource extends Pick<Table, 'fileName' | 'prefersPoint' | 'reading'> {
  /** Every row from `firstLine` on that is not blank, whatever its width. */
  records(firstLine: number): Generator<RowView>
  /** Present where rows of empty cells are to be kept in the table's body. */
  withEmptyRows?(firstLine: number): Generator<RowView>
  mostRows(firstLine: number, width: number): number
}

/** Files that were joined end to end repeat their header. */
function repeatsHeader(row: RowView, { headerRows, names, written = [names] }: Layout): boolean {
  // A row of numbers that equals a header of numbers is still data.
  const last = names.length - 1
  if (headerRows === 0 || row.width <= last) return false
  const text = row.text(last)
  return written.some(
    (cells) =>
      text === cells[last] &&
      !looksNumeric(text) &&
      cells.every((cell, index) => cell === row.text(index)),
  )
}

/** A few words on their own, such as "Source: a survey". */
function isPhrase(row: RowView, width: number): boolean {
  if (row.width > 1 || width === 1) return false
  return /\S\s+\S/.test(row.text(0)) && !looksNumeric(row.text(0))
}

/** A row of totals that was typed by hand may stop at its last sum. */
function paddedTotals(row: RowView, width: number): RowView {
  if (row.width >= width || row.width < 2 || !isTotalWord(row.text(0))) return row
  const text = (index: number): string => (index < row.width ? row.text(index) : '')
  return { line: row.line, width, text, number: () => NaN }
}

function* bodyRows(source: RecordSource, layout: Layout, skipped: LineTally): Generator<RowView> {
  const width = layout.names.length
  const rows = (source.withEmptyRows ?? source.records)(layout.firstLine)
  let { headerRows } = layout
  let lastLine = Infinity
  // Phrases below an empty line are footnotes, unless the table goes on after them.
  let footnote: RowView | undefined
  for (const row of rows) {
    if (headerRows > 0) {
      if (!isBlank(row)) headerRows--
      continue
    }
    if (source.withEmptyRows && (row.width < width || footnote) && isBlank(row)) continue
    const isComment = row.width !== width && row.width < 3 && opensComment(row.text(0))
    if (isComment || repeatsHeader(row, layout)) skipped.add(row.line)
    else if (isPhrase(row, width) && (footnote || row.line > lastLine + 1)) {
      footnote ??= new TextRow(row.line, [''])
      skipped.add(row.line)
    } else yield fitRow(source.fileName, footnote ?? paddedTotals(row, width), width)
    lastLine = row.line
  }
}

/** How many columns to the left of the table have neither a name nor a cell. */
function marginOf(source: RecordSource, layout: Layout): number {
  let margin = layout.names.findIndex((name) => name !== '')
  if (margin < 0) margin = layout.names.length - 1
  if (margin === 0) return 0
  for (const row of bodyRows(source, layout, new LineTally())) {
    for (let index = 0; index < margin; index++) if (row.text(index) !== '') margin = index
    if (margin === 0) break
  }
  return margin
}

function* withoutMargin(rows: Iterable<RowView>, margin: number): Generator<RowView> {
  for (const row of rows) {
    yield {
      line: row.line,
      width: row.width - margin,
      text: (index) => row.text(index + margin),
      padded: (index) => row.padded?.(index + margin),
      number: (index) => row.number(index + margin),
    }
  }
}

/** With no names to mark a table's edges, empty cells there may be its own. */
function withEmptyEdges(layout: Layout, sample: Row[], firstLine: number): Layout {
  const rows = sample.filter(({ line }) => line >= layout.firstLine)
  return {
    ...layout,
    names: new Array<string>(usualWidth(rows)).fill(''),
    firstLine: rows.length === sample.length ? firstLine : layout.firstLine,
  }
}

export function findTable(source: RecordSource, options: TableOptions): Table {
  const { fileName, prefersPoint, reading } = source
  const start = (options.skip ?? 0) + 1
  const sample = sampleRows(source.records(start))
  const detected = detectLayout(fileName, sample, options)
  const keepsEdges = source.withEmptyRows !== undefined && detected.headerRows === 0
  const layout = keepsEdges ? withEmptyEdges(detected, sample, start) : detected
  const { names, firstLine, headerRows, notes, doubts, declared, outputs } = layout
  const margin = keepsEdges ? 0 : marginOf(source, layout)
  if (margin > 0) notes.push({ code: 'margin-skipped', columns: margin })
  let skipped = new LineTally()
  return {
    fileName,
    columns: names
      .map((name, at) => ({ name, declared: declared?.[at], excluded: layout.excluded?.[at] }))
      .slice(margin),
    outputs: outputs?.map((at) => at - margin),
    prefersPoint,
    reading: {
      ...reading,
      header: headerRows > 0,
      skip: firstLine - 1,
      doubts: [...reading.doubts, ...doubts],
    },
    rowLimit: Math.max(0, source.mostRows(firstLine, names.length) - Math.sign(headerRows)),
    rows() {
      const rows = bodyRows(source, layout, (skipped = new LineTally()))
      return margin > 0 ? withoutMargin(rows, margin) : rows
    },
    notes: () =>
      skipped.count === 0
        ? notes
        : [...notes, { code: 'comments-skipped', lines: skipped.lines() }],
  }
}
