import { isMissingWord } from '../columns/missing'
import { parsePlain } from '../columns/numbers'
import type { RowView, Table } from '../table'

/** The same for 1 and 1.0, and for ? and <null>. */
function rowKey(row: RowView): string {
  const cells: (string | number)[] = []
  for (let index = 0; index < row.width; index++) {
    const text = row.text(index)
    const value = parsePlain(text)
    cells.push(Number.isNaN(value) ? (isMissingWord(text) ? '' : text) : value)
  }
  return cells.join('\0')
}

/** Numbers the rows of several files, so that equal rows share a number. */
export class RowIds {
  private readonly ids = new Map<string, number>()

  of(table: Table): number[] {
    return Array.from(table.rows(), (row) => {
      const key = rowKey(row)
      const id = this.ids.get(key) ?? this.ids.size
      this.ids.set(key, id)
      return id
    })
  }
}

export function tally(ids: number[]): Map<number, number> {
  const counts = new Map<number, number>()
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1)
  return counts
}

/** Takes one copy out of `counts`, if there is one left. */
export function takeOne(counts: Map<number, number>, id: number): boolean {
  const left = counts.get(id) ?? 0
  if (left > 0) counts.set(id, left - 1)
  return left > 0
}

/** Undefined if both have the same rows in any order, with as many copies of each. */
export function rowDifference(
  wanted: number[],
  found: number[],
): { kind: 'rows'; extra: number; lacking: number } | undefined {
  const counts = tally(wanted)
  const shared = found.filter((id) => takeOne(counts, id)).length
  const [extra, lacking] = [found.length - shared, wanted.length - shared]
  return extra + lacking > 0 ? { kind: 'rows', extra, lacking } : undefined
}
