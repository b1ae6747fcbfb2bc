// Which of a table's last rows sum up the others. A word alone never decides, since "Average" is
// also a rating and "Total" a company.
import { labelKey } from '#core/base/same-label'
import { isMissingWord } from '../columns/missing'
import { copyRow, TextRow, type Row, type RowView, type Table } from '../table'
import { ColumnSum, amountAt, amountOf } from './column-sums'

const TOTAL =
  /^(?:(?:grand|sub|overall|column)[ -]?)?(?:tota(?:ls?|le|al|ux|les)|sum(?:s|me|ma|a)?|soma|gesamt(?:summe|ergebnis)?|insgesamt|razem|celkem|toplam|jumlah|итого|всего|сумма)(?![\p{L}\d_-])|^(?:all|overall|σ):?$|^(?:合\s*[计計]|[总總]\s*[计計和]|総計|小[计計]|共计|計|합계|총계)/iu
const MEAN =
  /^(?:overall )?(?:averages?|avg|means?|mittelwert|durchschnitt|moyenne|m[eé]dia|promedio|среднее)(?![\p{L}\d_-])|^(?:平均|均值|평균)/iu
const STATISTIC =
  /^(?:median|min(?:imum)?|max(?:imum)?|count|range|var(?:iance)?|s\.?[de]\.?|st(?:d|andard)?\.? ?(?:dev(?:iation)?)?\.?|标准差|中位数|最[大小]值):?$/iu
const FILLER = /^(?:[-–—.*]+|n\/a|#.+)$/i
const LONGEST_LABEL = 40
/** A block of statistics, with the empty rows and the remarks around it. */
const MOST_LAST_ROWS = 12
const FEWEST_ROWS_ABOVE = 2

export const isTotalWord = (cell: string): boolean =>
  cell.length <= LONGEST_LABEL && TOTAL.test(cell)

function isSummaryWord(cell: string): boolean {
  return isTotalWord(cell) || (cell.length <= LONGEST_LABEL && MEAN.test(cell))
}

export const isLabel = (cell: string): boolean => isSummaryWord(cell) || STATISTIC.test(cell)
const isGap = (cell: string): boolean => isMissingWord(cell) || FILLER.test(cell)
const isNumeric = (cell: string): boolean =>
  !Number.isNaN(amountOf(cell, '.')) || !Number.isNaN(amountOf(cell, ','))

/** What one column holds above the row that is judged. */
class ColumnSummary {
  readonly sums = [new ColumnSum('.'), new ColumnSum(',')]
  readonly labels = new Set<string>()
  words = 0
  gaps = 0

  add(row: RowView, index: number): void {
    let isNumber = false
    for (const sum of this.sums) {
      const value = amountAt(row, index, sum.mark)
      sum.add(value)
      isNumber ||= !Number.isNaN(value)
    }
    if (isNumber) return
    const cell = row.text(index)
    if (isGap(cell)) this.gaps++
    else this.words++
    if (isLabel(cell)) this.labels.add(labelKey(cell))
  }

  get holdsNumbers(): boolean {
    return this.sums.some(({ count }) => count > this.words)
  }
}

function sumsUp({ cells }: Row, columns: ColumnSummary[]): boolean {
  const places = [...cells.keys()]
  const figures = places.filter((at) => isNumeric(cells[at]))
  const texts = places.filter((at) => !isNumeric(cells[at]) && !isGap(cells[at]))
  const count = (fits: (sum: ColumnSum, cell: string) => boolean): number =>
    figures.filter((at) => columns[at].sums.some((sum) => fits(sum, cells[at]))).length
  const sums = count((sum, cell) => sum.isSum(cell))
  const clearSums = count((sum, cell) => sum.standsOut && sum.isSum(cell))
  const hasNewGap = places.some((at) => isGap(cells[at]) && columns[at].gaps === 0)
  const label = texts.find((at) => isSummaryWord(cells[at]))
  if (label === undefined) {
    // Some columns, such as a counter or a rate, are not added up.
    const farSums = count((sum, cell) => sum.isSum(cell) && sum.isFarAbove(cell))
    if (clearSums >= 3 || farSums >= 2) return sums * 2 > figures.length
    if (sums < figures.length || texts.length > 1) return false
    const isSetOff = texts.length === 0 && hasNewGap
    return clearSums === 2 ? texts.length === 0 || hasNewGap : clearSums === 1 && isSetOff
  }
  if (clearSums > 0 && sums * 2 >= figures.length) return true
  const isNew = !columns[label].labels.has(labelKey(cells[label]))
  if (!isNew || figures.length === 0) return false
  if (columns[label].holdsNumbers) return true
  const hasWords = texts.some((at) => !isLabel(cells[at]))
  const means = count((sum, cell) => sum.isMean(cell))
  if (TOTAL.test(cells[label])) {
    const large = count((sum, cell) => sum.isSum(cell) || sum.isFarAbove(cell))
    if (!hasWords && (hasNewGap || large * 2 > figures.length)) return true
  }
  // A whole number or two may well lie near their columns' means.
  const isExact = count((sum, cell) => sum.isMean(cell) && cell.includes(sum.mark)) > 0
  if (hasWords) return isExact && means >= 2 && means === figures.length
  return means * 2 > figures.length && (isExact || hasNewGap)
}

/** Beside a row of totals: an empty row, a remark, or another statistic. */
function isAside({ cells }: Row, columns: ColumnSummary[], isBelow: boolean): boolean {
  const filled = cells.filter((cell) => !isGap(cell))
  const texts = filled.filter((cell) => !isNumeric(cell))
  if (filled.length === 0) return true
  if (isBelow && filled.length === 1 && /\S\s+\S/.test(texts[0] ?? '')) return true
  const isNewLabel = (cell: string, at: number): boolean =>
    isLabel(cell) && !columns[at].labels.has(labelKey(cell)) && (isBelow || at === 0)
  return texts.length === 1 && cells.some(isNewLabel)
}

/** The rows at the table's end that are no data. It reads the table twice. */
export function summaryRows(table: Table): Row[] {
  let rows = 0
  for (const all = table.rows()[Symbol.iterator](); !all.next().done;) rows++
  const columns = table.columns.map(() => new ColumnSummary())
  const add = (row: RowView): void => columns.forEach((column, at) => column.add(row, at))
  let toAdd = Math.max(FEWEST_ROWS_ABOVE, rows - MOST_LAST_ROWS)
  const last: Row[] = []
  for (const row of table.rows()) {
    if (toAdd-- > 0) add(row)
    else last.push(copyRow(row))
  }
  for (const [start, row] of last.entries()) {
    const block = last.slice(start)
    const totals = block.map((own) => sumsUp(own, columns))
    const first = totals.indexOf(true)
    // Above a total, Max is more likely a name.
    const mayLead = (own: Row): boolean =>
      own.cells.every(isGap) || block[first].cells.some((cell) => MEAN.test(cell))
    const fits = (own: Row, at: number): boolean =>
      totals[at] || ((at > first || mayLead(own)) && isAside(own, columns, at > first))
    if (first >= 0 && block.every(fits)) return block
    add(new TextRow(row.line, row.cells))
  }
  return []
}
