import { parseWritten, type DecimalMark } from './numbers'

export interface MarkVerdict {
  /** Absent when nothing shows which it is. */
  mark?: DecimalMark
}

/** The only decimal mark that makes a number of the cell: none for 1,234, which has two readings. */
export function markShownBy(cell: string): DecimalMark | undefined {
  if (!/[.,]/.test(cell)) return undefined
  const point = !Number.isNaN(parseWritten(cell, '.'))
  const comma = !Number.isNaN(parseWritten(cell, ','))
  if (point === comma) return undefined
  return point ? '.' : ','
}

export function commonerMark(marks: (DecimalMark | undefined)[]): DecimalMark | undefined {
  const [points, commas] = ['.', ','].map((kind) => marks.filter((mark) => mark === kind).length)
  if (points === commas) return undefined
  return points > commas ? '.' : ','
}

export function columnMark(cells: string[]): DecimalMark | undefined {
  for (const cell of cells) {
    const mark = markShownBy(cell)
    if (mark) return mark
  }
  return undefined
}

/** Each column's decimal mark, by its own cells or else by the whole table's. */
export function detectDecimalMarks(columns: string[][], prefersPoint: boolean): MarkVerdict[] {
  const marks = columns.map(columnMark)
  const overall = commonerMark(marks)
  return columns.map((cells, index) => {
    const follows = cells.some(
      (cell) => cell.includes(',') || (!prefersPoint && cell.includes('.')),
    )
    return { mark: marks[index] ?? (follows ? overall : undefined) }
  })
}
