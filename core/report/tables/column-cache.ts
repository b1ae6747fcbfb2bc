// A table is built anew at every move of α, which changes only one of its columns.
import type { Cell, FoldResult } from '#core/experiment/results/types'
import type { Entry } from './table'

interface CachedColumn {
  cells: Cell[]
  settings: string
  entries: Entry[]
}

/** By the first cell's folds, which outlast any reordering of cells, and then by name. */
const known = new WeakMap<FoldResult[], Map<string, CachedColumn>>()

const isSame = (a: Cell, b: Cell): boolean =>
  a.folds === b.folds && a.pooled === b.pooled && a.status === b.status

/**
 * What `work` gives, done again only if the cells or the settings differ from the last time under
 * this name. The entries are shared, and so frozen.
 */
export function cachedColumn(
  cells: Cell[],
  name: string,
  settings: string,
  work: () => Entry[],
): Entry[] {
  if (cells.length === 0) return []
  const columns = known.get(cells[0].folds) ?? new Map<string, CachedColumn>()
  let column = columns.get(name)
  if (
    column?.settings !== settings ||
    column.cells.length !== cells.length ||
    !column.cells.every((cell, at) => isSame(cell, cells[at]))
  ) {
    column = { cells, settings, entries: work().map((entry) => Object.freeze(entry)) }
    known.set(cells[0].folds, columns.set(name, column))
  }
  return column.entries
}
