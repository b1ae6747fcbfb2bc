import { cellThrough } from '#core/experiment/lens/through-lens'
import { buildCell, buildImportedCell } from '#core/experiment/results/cell'
import type { Lens } from '#core/experiment/results/types'
import type { Store } from '#engine/store/store'

export interface CellRequest {
  experiment: number
  dataset: number
  method: number
  isImported: boolean
  classCount: number
  lens: Lens
}

export interface DerivedCell {
  /** The cell as JSON. */
  text: string
  isDone: boolean
}

export function deriveCell(store: Store, request: CellRequest): DerivedCell {
  const { experiment, dataset, method, isImported, classCount, lens } = request
  const folds = (isImported ? store.imported : store.jobs).folds(experiment, dataset, method)
  const asRun = (isImported ? buildImportedCell : buildCell)(dataset, method, folds, classCount)
  const cell = cellThrough(lens, asRun, folds, classCount)
  return { text: JSON.stringify(cell), isDone: cell.status === 'done' }
}
