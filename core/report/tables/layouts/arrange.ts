// Chooses and orders an experiment's data sets and methods.
import { InputError } from '#core/base/errors'
import { counted } from '#core/base/text'
import type { ResultSource } from '#core/experiment/results/lookup'
import type { ExperimentResults } from '#core/experiment/results/types'
import type { RankComparison } from '#core/metrics/stats/types'
import type { TableOptions } from '../table-options'

/** "glass2" goes before "glass10". */
const byName = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true })

/** As if the experiment had had only these, in this order. */
export function arranged(
  results: ExperimentResults,
  datasets: number[],
  methods: number[],
): ExperimentResults {
  const all = results.preset.methods
  const keeps = (order: number[], count: number): boolean =>
    order.length === count && order.every((from, to) => from === to)
  if (keeps(datasets, results.datasets.length) && keeps(methods, all.length)) return results
  return {
    ...results,
    preset: { ...results.preset, methods: methods.map((at) => all[at]) },
    datasets: datasets.map((at) => results.datasets[at]),
    cells: datasets.flatMap((row, dataset) =>
      methods.map((column, method) => ({
        ...results.cells[row * all.length + column],
        dataset,
        method,
      })),
    ),
  }
}

export function withChosenDatasets(
  results: ExperimentResults,
  { datasets, datasetOrder }: TableOptions,
): ExperimentResults {
  const all = results.datasets
  const chosen = [...new Set(datasets ?? all.keys())]
  if (chosen.some((at) => at >= all.length)) {
    throw new InputError(`This experiment has only ${counted(all.length, 'data set')}.`)
  }
  const comparisons = {
    run: () => 0,
    name: (a: number, b: number) => byName(all[a].name, all[b].name),
    ir: (a: number, b: number) => all[a].summary.imbalanceRatio - all[b].summary.imbalanceRatio,
  }
  return arranged(results, chosen.sort(comparisons[datasetOrder]), [
    ...results.preset.methods.keys(),
  ])
}

/** They keep the order in which they ran. Without a choice, all are kept. */
export function withChosenMethods(
  results: ExperimentResults,
  chosen?: number[],
): ExperimentResults {
  const methods = [...results.preset.methods.keys()].filter((at) => chosen?.includes(at) ?? true)
  const entry = { ...results.entry, methods: methods.map((at) => results.entry.methods[at]) }
  return { ...arranged(results, [...results.datasets.keys()], methods), entry }
}

/** `withChosenMethods`, with the stored scores to match. */
export function sourceWithMethods(source: ResultSource, chosen?: number[]): ResultSource {
  const all = source.results.preset.methods
  const results = withChosenMethods(source.results, chosen)
  return {
    results,
    folds: (cell) =>
      source.folds({ ...cell, method: all.indexOf(results.preset.methods[cell.method]) }),
  }
}

/** A method that has no rank goes last. */
export function withMethodsInOrder(
  results: ExperimentResults,
  order: TableOptions['order'],
  ranks: Pick<RankComparison['ranks'][number], 'method' | 'meanRank'>[],
): ExperimentResults {
  const names = results.preset.methods.map(({ name }) => name)
  const rankOf = (at: number): number =>
    ranks.find(({ method }) => method === names[at])?.meanRank ?? names.length + 1
  const comparisons = {
    run: () => 0,
    name: (a: number, b: number) => byName(names[a], names[b]),
    rank: (a: number, b: number) => rankOf(a) - rankOf(b),
  }
  return arranged(results, [...results.datasets.keys()], [...names.keys()].sort(comparisons[order]))
}
