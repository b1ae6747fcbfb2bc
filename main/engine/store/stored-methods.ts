// An experiment's own methods and its imported ones, as one list.
import type { StoredFold } from '#core/experiment/results/cell'
import type { ShownMethod } from '#core/experiment/results/types'
import type { StoredExperiment } from './experiments'
import type { Store } from './store'

export function methodsOf(store: Store, { id, preset }: StoredExperiment): ShownMethod[] {
  return [...preset.methods, ...store.imported.methods(id)]
}

export function storedFolds(
  store: Store,
  { id, preset }: StoredExperiment,
  dataset: number,
  method: number,
): StoredFold[] {
  return (method < preset.methods.length ? store.jobs : store.imported).folds(id, dataset, method)
}
