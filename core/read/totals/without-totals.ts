// Leaves out the totals below a table, before they can make a column nominal or add a class.
import { LineTally } from '../line-numbers'
import { isBlank, readyNumber, type Row, type RowView, type Table } from '../table'
import { ColumnSum, amountAt } from './column-sums'
import { isLabel, summaryRows } from './summary-rows'

/** Up to here, the two passes that judge the last rows take no time worth saving. */
const FEW_CELLS = 20_000
/** The columns in which a label is watched for, besides the last. */
const LABEL_COLUMNS = 3
const ROWS_TO_CHOOSE = 20

/** Watches a few columns as a large table streams by, for a row that is worth those passes. */
class TotalsDetector {
  private rows = 0
  private watched: { index: number; sum: ColumnSum }[] = []
  private readonly labelled: number[]

  constructor(private readonly table: Table) {
    const places = [...table.columns.keys()]
    this.labelled = places.filter((at) => at < LABEL_COLUMNS || at === places.length - 1)
  }

  suspects(row: RowView): boolean {
    if (this.watched.length === 0 && this.rows < ROWS_TO_CHOOSE) this.choose(row)
    // Early sums are small, and are met by chance.
    const isLate = ++this.rows * 4 > this.table.rowLimit
    let holdsSum = false
    let lacksNumber = this.watched.length === 0
    for (const { index, sum } of this.watched) {
      const value = amountAt(row, index, sum.mark)
      holdsSum ||= sum.standsOut && Math.abs(value - sum.sum) <= Math.abs(sum.sum) / 100
      lacksNumber ||= Number.isNaN(value)
      sum.add(value)
    }
    if (!isLate) return false
    if (lacksNumber && isBlank(row)) return true
    return holdsSum || this.labelled.some((at) => this.hasLabel(row, at, lacksNumber))
  }

  /** The label may stand in place of a number, or in a column that has none. */
  private hasLabel(row: RowView, at: number, lacksNumber: boolean): boolean {
    if (!Number.isNaN(readyNumber(row, at, '.'))) return false
    return (lacksNumber || this.watched.every(({ index }) => index !== at)) && isLabel(row.text(at))
  }

  private choose(row: RowView): void {
    const numeric = [...this.table.columns.keys()].flatMap((index) => {
      const mark = (['.', ','] as const).find((own) => !Number.isNaN(amountAt(row, index, own)))
      return mark ? { index, sum: new ColumnSum(mark) } : []
    })
    this.watched = numeric.filter((_, at) => at < 2 || at === numeric.length - 1)
  }
}

export function withoutTotals(table: Table): Table {
  let totals: Row[] | undefined
  return {
    ...table,
    *rows() {
      if (table.rowLimit * table.columns.length <= FEW_CELLS) totals ??= summaryRows(table)
      const detector = new TotalsDetector(table)
      for (const row of table.rows()) {
        if (!totals && detector.suspects(row)) totals = summaryRows(table)
        if (!totals?.length || row.line < totals[0].line) yield row
      }
      totals ??= []
    },
    notes() {
      const lines = new LineTally()
      for (const { line, cells } of totals ?? []) if (cells.some(Boolean)) lines.add(line)
      if (lines.count === 0) return table.notes()
      return [...table.notes(), { code: 'totals-left-out', lines: lines.lines() }]
    },
  }
}
