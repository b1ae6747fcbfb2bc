import type { ExperimentResults } from '#core/experiment/results/types'
import { metricDraft, subjectsOf } from '../metric-table'
import type { TableDraft } from '../table'
import type { TableOptions } from '../table-options'
import { withMethodsInOrder } from './arrange'
import { SignificanceMarks } from './significance'
import { isRanked, standingOn } from './standing'

/** Methods × metrics, a group for each data set. The first metric that has a best value ranks. */
export function methodsTable(asRun: ExperimentResults, options: TableOptions): TableDraft {
  const { metrics, order, significance, perClass } = options
  if (order !== 'rank' && !significance) {
    return metricDraft(withMethodsInOrder(asRun, order, []), options)
  }
  const standing = standingOn(asRun, metrics.find(isRanked) ?? metrics[0], options)
  const results = withMethodsInOrder(asRun, order, standing.ranks)
  const table = metricDraft(results, options)
  const marks = new SignificanceMarks(results, standing, options)
  subjectsOf(results, perClass).forEach(({ dataset, label }, group) => {
    const { rows } = table.groups[group]
    if (significance) for (const { facts } of rows) facts.control = standing.control ?? ''
    if (label !== null) return
    for (const row of rows) row.entries = row.entries.map((entry) => ({ ...entry }))
    metrics.forEach((metric, column) => {
      const entries = rows.map((row) => row.entries[column])
      marks.mark(entries, dataset, metric)
    })
  })
  return marks.explainedIn(table)
}
