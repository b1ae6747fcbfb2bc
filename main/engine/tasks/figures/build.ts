import { foldsThrough } from '#core/experiment/lens/through-lens'
import type { ResultSource } from '#core/experiment/results/lookup'
import type { Lens } from '#core/experiment/results/types'
import { figureOf } from '#core/report/figures/catalogue'
import type { Figure } from '#core/report/figures/figure'
import type { FigureRequest } from '#core/report/figures/request'
import { withChosenMethods } from '#core/report/tables/layouts/arrange'
import { History } from '#engine/store/history'
import type { Store } from '#engine/store/store'
import { storedFolds } from '#engine/store/stored-methods'

/** Deriving the results is most of the work, so for several figures give one source to `figureOf`. */
export async function figureSource(
  store: Store,
  id: number,
  lens: Lens = {},
): Promise<ResultSource> {
  const experiment = store.experiments.get(id)
  return {
    results: await new History(store).results(id, lens),
    folds: ({ dataset, method }) =>
      foldsThrough(
        lens,
        storedFolds(store, experiment, dataset, method),
        experiment.datasets[dataset].summary.classes.length,
      ),
  }
}

/** As if the experiment had had only these methods. */
export function sourceOfMethods(source: ResultSource, methods?: number[]): ResultSource {
  const all = source.results.preset.methods
  const results = withChosenMethods(source.results, methods)
  return {
    results,
    folds: (cell) =>
      source.folds({ ...cell, method: all.indexOf(results.preset.methods[cell.method]) }),
  }
}

export async function buildFigure(
  store: Store,
  id: number,
  request: FigureRequest,
  lens?: Lens,
): Promise<Figure> {
  return figureOf(await figureSource(store, id, lens), request)
}
