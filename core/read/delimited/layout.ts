import type { Doubt, Finding } from '#core/base/findings/finding'
import { counted } from '#core/base/text'
import type { ReadOptions } from '#core/data/options'
import { MissingCells } from '../columns/missing'
import { looksNumeric } from '../columns/numbers'
import { checkSize } from '../limits'
import { fileError, type Row, type TableOptions } from '../table'
import { detectHeader } from './header-row'
import { orangeHeader, type OrangeHeader } from './orange-header'
import { countTitleRows, opensWithUnits } from './preamble'
import { usualWidth } from './separator'
import { namesAsKnown, twoRowsOf, type TwoRows } from './two-row-header'

export interface Layout extends Partial<Pick<OrangeHeader, 'declared' | 'excluded' | 'outputs'>> {
  /** One for each column; empty where the file gives no name. */
  names: string[]
  /** The line on which the table starts, be it with a header or a row. */
  firstLine: number
  /** None, or the names and what stands below them, such as units. */
  headerRows: number
  /** The header's rows as they are written, where those are not `names`. */
  written?: string[][]
  notes: Finding[]
  doubts: Doubt[]
}

/** A user who calls the class column by a name in the first row has said that it is the header. */
function namesClass({ cells }: Row, { class: name }: ReadOptions): boolean {
  return typeof name === 'string' && !looksNumeric(name) && cells.includes(name)
}

/** The row's width, not counting empty cells at its end. */
function filledWidth({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell !== '') + 1
}

/** R's write.table gives the column of row names no name of its own. */
function lacksFirstName([first, ...body]: Row[]): boolean {
  const width = filledWidth(first) + 1
  return (
    first.cells.length < width &&
    !first.cells.some(looksNumeric) &&
    body.length > 1 &&
    usualWidth(body) === width &&
    body.some((row) => filledWidth(row) === width) &&
    new Set(body.map(({ cells }) => cells[0])).size === body.length
  )
}

/** The width of most rows, less the columns that only a trailing separator makes. */
function tableWidth(rows: Row[]): number {
  const widths = rows.map((row) => ({ ...row, cells: row.cells.slice(0, filledWidth(row)) }))
  const width = usualWidth(rows)
  const usual = rows.filter(({ cells }) => cells.length === width)
  return usual.reduce((most, row) => Math.max(most, filledWidth(row)), usualWidth(widths))
}

function headerDoubt(line: number, isHeader: boolean): Doubt {
  const answers = [{ header: isHeader }, { header: !isHeader }]
  return { code: 'header-unclear', line, isHeader, answers }
}

function refuseEmpty(fileName: string, { skip }: ReadOptions): never {
  throw fileError(
    fileName,
    skip
      ? (voice) =>
          `${voice.option('skip')} passes over ${counted(skip, 'line')}, and no row is left. Skip fewer.`
      : 'every cell is empty. Choose a file with rows.',
  )
}

/** `rows` start with the header's two. */
function twoRowLayout(rows: Row[], pair: TwoRows, options: TableOptions): Omit<Layout, 'doubts'> {
  const [{ line }, , ...body] = rows
  const names = namesAsKnown(pair.joined, pair, options)
  const example = names.find((name, at) => name !== pair.upper[at] && name !== pair.lower[at])
  const notes: Finding[] = example ? [{ code: 'header-of-two-rows', line, example }] : []
  if (names.every((name, at) => name === pair.upper[at])) {
    notes.push({ code: 'units-row-skipped', line: rows[1].line })
  }
  const hasUnits = opensWithUnits(body, new MissingCells(options.missing))
  if (hasUnits) notes.push({ code: 'units-row-skipped', line: body[0].line })
  const written = [pair.upper, pair.lower]
  return { names, written, firstLine: line, headerRows: hasUnits ? 3 : 2, notes }
}

/** `sample` is the first rows that are not blank, after those that `options` skip. */
export function detectLayout(fileName: string, sample: Row[], options: TableOptions): Layout {
  if (sample.length === 0) refuseEmpty(fileName, options)
  checkSize(fileName, 0, tableWidth(sample))
  const orange = options.header === false ? undefined : orangeHeader(sample)
  if (orange) {
    const [header] = sample
    const names = header.cells.slice(0, filledWidth(header))
    return { ...orange, names, firstLine: header.line, doubts: [] }
  }
  const missing = new MissingCells(options.missing)
  const titles = options.skip === undefined ? countTitleRows(sample, missing) : 0
  const rows = sample.slice(titles)
  const [first, ...body] = rows
  const width = tableWidth(rows)
  // The upper of two rows may have passed for the last title, or the lower for units.
  const pairs = (options.header === false ? [] : [titles - 1, titles]).flatMap((start) => {
    const pair = start >= 0 && twoRowsOf(sample.slice(start), width, missing)
    return pair ? { start, pair } : []
  })
  const twoRows = pairs.findLast(({ pair }) => pair.areOneHeader)
  const start = twoRows?.start ?? titles
  const notes: Finding[] = start > 0 ? [{ code: 'title-skipped', line: sample[start].line }] : []
  if (twoRows) {
    const layout = twoRowLayout(sample.slice(start), twoRows.pair, options)
    return { ...layout, notes: [...notes, ...layout.notes], doubts: [] }
  }

  const isShort = options.header !== false && lacksFirstName(rows)
  if (isShort) notes.push({ code: 'first-name-absent' })
  const known = options.header ?? (isShort || namesClass(first, options) || undefined)
  const { isHeader, sure } =
    known === undefined ? detectHeader(rows, missing) : { isHeader: known, sure: true }
  const doubts = sure ? [] : [headerDoubt(first.line, isHeader)]
  if (!isHeader) {
    return {
      names: new Array<string>(width).fill(''),
      firstLine: first.line,
      headerRows: 0,
      notes,
      doubts,
    }
  }
  const written = [
    ...(isShort ? [''] : []),
    ...first.cells.slice(0, Math.max(width, filledWidth(first))),
  ]
  const hasUnits = opensWithUnits(body, missing)
  if (hasUnits) notes.push({ code: 'units-row-skipped', line: body[0].line })
  const near =
    written.length === width ? pairs.find(({ start }) => hasUnits || start < titles) : undefined
  const names = near ? namesAsKnown(written, near.pair, options) : written
  const headerRows = hasUnits ? 2 : 1
  return { names, written: [written], firstLine: first.line, headerRows, notes, doubts }
}
