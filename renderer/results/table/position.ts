import type { Table } from '#core/report/tables/table'

/** An entry's place in a table, from 0. */
export interface Position {
  group: number
  row: number
  column: number
}

/** Where an arrow key, Home or End leads; null for another key. At an edge it stays put. */
export function moved(from: Position, key: string, { groups, columns }: Table): Position | null {
  const { group, row, column } = from
  switch (key) {
    case 'ArrowLeft':
      return { ...from, column: Math.max(column - 1, 0) }
    case 'ArrowRight':
      return { ...from, column: Math.min(column + 1, columns.length - 1) }
    case 'Home':
      return { ...from, column: 0 }
    case 'End':
      return { ...from, column: columns.length - 1 }
    case 'ArrowUp':
      if (row > 0) return { ...from, row: row - 1 }
      return group > 0 ? { group: group - 1, row: groups[group - 1].rows.length - 1, column } : from
    case 'ArrowDown':
      if (row < groups[group].rows.length - 1) return { ...from, row: row + 1 }
      return group < groups.length - 1 ? { group: group + 1, row: 0, column } : from
    default:
      return null
  }
}
