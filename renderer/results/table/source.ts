import type { ExperimentResults } from '#core/experiment/results/types'
import type { MetricId } from '#core/metrics/catalogue'
import type { Subject } from '#core/report/tables/metric-table'
import type { Table } from '#core/report/tables/table'
import type { TableOptions } from '#core/report/tables/table-options'
import type { Position } from './position'

/** What an entry is the value of. */
export interface Source {
  subject: Subject
  method: number
  metric: MetricId
}

/** Goes by the headings, which are distinct, since rows and columns may be in any order. */
export function sourceOf(
  { group, row, column }: Position,
  table: Table,
  { layout, transpose, metrics }: TableOptions,
  { datasets, preset }: ExperimentResults,
): Source {
  const { heading, subheading, rows } = table.groups[group]
  const headings = [rows[row].heading, table.columns[column].heading]
  const [down, across] = transpose ? headings.reverse() : headings
  const [datasetName, methodName] = layout === 'methods' ? [heading, down] : [down, across]
  const dataset = datasets.findIndex(({ name }) => name === datasetName)
  const label = datasets[dataset].summary.classes.findIndex(({ label }) => label === subheading)
  return {
    subject: { dataset, label: label < 0 ? null : label },
    method: preset.methods.findIndex(({ name }) => name === methodName),
    metric: layout === 'methods' ? metrics[transpose ? row : column] : metrics[0],
  }
}
