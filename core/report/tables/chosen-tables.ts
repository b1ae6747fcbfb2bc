import { InputError } from '#core/base/errors'
import type { ExperimentResults } from '#core/experiment/results/types'
import { buildTables } from './build-tables'
import { choicesTable } from './choices-table'
import { confusionTables } from './confusion-table'
import type { Table } from './table'
import type { TableChoice } from './table-options'

/** A table that holds no result is not worth a file. */
export function checkFinished({ cells }: ExperimentResults, datasets: number[] | null): void {
  const chosen = cells.filter(({ dataset }) => datasets?.includes(dataset) ?? true)
  if (chosen.some(({ status }) => status === 'done')) return
  const failure = chosen.flatMap(({ folds }) => folds).find((fold) => fold.status === 'failed')
  throw new InputError(
    `There is nothing to write, because none of these methods has finished. ${failure ? `A fold failed: ${failure.error}` : 'Run the experiment first.'}`,
  )
}

/** What the Table tab copies and saves. */
export function chosenTables(
  results: ExperimentResults,
  { options, instead }: TableChoice,
): Table[] {
  if (instead === 'choices') return [choicesTable(results, options.datasets)]
  if (instead || options.layout !== 'summary') checkFinished(results, options.datasets)
  if (!instead && options.layout === 'pairs' && results.preset.methods.length < 2) {
    throw new InputError('There is nothing to write, because pairwise tests need two methods.')
  }
  if (!instead) return buildTables(results, options)
  return confusionTables(results).filter((_, at) => options.datasets?.includes(at) ?? true)
}
