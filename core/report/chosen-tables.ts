import type { ExperimentResults } from '#core/experiment/result-types'
import { buildTables } from './build-tables'
import { choicesTable } from './choices-table'
import { confusionTables } from './confusion-table'
import type { Table } from './table'
import type { TableChoice } from './table-options'

/** What the app's export dialog shows and saves. */
export function chosenTables(
  results: ExperimentResults,
  { options, instead }: TableChoice,
): Table[] {
  if (!instead) return buildTables(results, options)
  if (instead === 'choices') return [choicesTable(results, options.datasets)]
  return confusionTables(results).filter((_, at) => options.datasets?.includes(at) ?? true)
}
