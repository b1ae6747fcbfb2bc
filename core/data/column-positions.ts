import type { ReadOptions } from './options'

/** The options that name one column, and those that name several. */
export const ONE_COLUMN = ['class', 'group', 'time', 'fold'] as const
export const COLUMN_LISTS = ['ignore', 'id', 'keep', 'numeric', 'nominal'] as const

/** Each column by its position from 1. What names no column, such as "none", stays as it is. */
export function withPositions<Options extends ReadOptions>(
  options: Options,
  columnNames: string[],
): Options {
  const positions = new Map(columnNames.map((name, index) => [name, index + 1]))
  const locate = (column: string | number): string | number => {
    if (typeof column === 'number') return column
    return positions.get(column) ?? (/^[1-9]\d*$/.test(column) ? Number(column) : column)
  }
  const located: ReadOptions = {}
  for (const name of ONE_COLUMN) {
    const column = options[name]
    if (column !== undefined) located[name] = locate(column)
  }
  for (const name of COLUMN_LISTS) {
    const columns = options[name]
    if (columns) located[name] = [...new Set(columns.map(locate))]
  }
  return { ...options, ...located }
}
