// KEEL has no dates, so it holds them as days since 1970. A model may thus meet as numbers what it
// learned as dates, or the reverse. Numbers can be dates in other ways too, so the range must agree.
import { dateReadings } from '#core/data/date-readings'
import type { ColumnType } from '#core/read/column-choice'
import { isPlaceholder, type MissingCells } from '#core/read/columns/missing'
import { sampleRows, type Table } from '#core/read/table'
import type { NumericModelColumn, TrainingRange } from '../card'

/** Ten years: room for later rows, and far less than the 70 by which Excel's days differ. */
const MOST_DRIFT = 3653

const mayBeYear = (value: number): boolean => value >= 1000 && value < 3000

function areNear(days: number[], { min, max }: TrainingRange): boolean {
  const near = days.filter((day) => day >= min - MOST_DRIFT && day <= max + MOST_DRIFT)
  return near.length * 2 > days.length
}

/** Tells how to read the table's column at `index` for a numeric input. */
export function typeFinder(
  table: Table,
  missing: MissingCells,
): (column: NumericModelColumn, index: number) => ColumnType {
  const sample = sampleRows(table.rows())
  return ({ date, range }, index) => {
    if (!range || date === 'clock') return date ? 'date' : 'numeric'
    const cells = sample
      .map((row) => row.cells[index])
      .filter((cell) => !missing.hasWord(cell) && !isPlaceholder(cell))
    if (date) {
      const days = cells.map(Number)
      const isDeclared = table.columns[index].declared === 'numeric'
      return isDeclared && !days.every(mayBeYear) && areNear(days, range) ? 'numeric' : 'date'
    }
    // Small counts and years would also pass for days since 1970.
    if (range.max <= MOST_DRIFT) return 'numeric'
    const readings = dateReadings(cells).filter(({ kind }) => kind === 'calendar')
    return readings.some(({ days }) => areNear([...days], range)) ? 'date' : 'numeric'
  }
}
