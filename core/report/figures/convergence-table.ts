import type { ExperimentResults } from '#core/experiment/results/types'
import { cellOf } from '#core/experiment/results/lookup'
import { originsOf, sharedValidation } from '../origin'
import { stampedTable } from '../stamp'
import { METHOD_STUB, plainEntry, type Table, type TableDraft } from '../tables/table'
import { CONVERGENCE_VIEWS, type ConvergenceView } from './convergence-views'
import { caveatsOf, type ConvergenceChart } from './kinds/convergence'

/** Each method's round of convergence in each of one data set's charts. */
export function convergenceTable(
  results: ExperimentResults,
  charts: ConvergenceChart[],
  view: ConvergenceView,
): Table {
  const [{ dataset, lines }] = charts
  const { name } = results.datasets[dataset]
  const rows = lines.map(({ method }, at) => {
    const allFolds = cellOf(results, dataset, method).folds.length
    const entries = charts.map((chart) => ({
      ...plainEntry(chart.lines[at].round ?? 'none', 0),
      remark: caveatsOf(chart.lines[at], allFolds),
    }))
    const notes = charts.flatMap(({ panel }, column) =>
      entries[column].remark ? `${panel.title}: ${entries[column].remark}.` : [],
    )
    const facts = { dataset: name, view, notes: notes.join(' ') }
    return { heading: results.preset.methods[method].name, entries, marks: [], facts }
  })
  const draft: TableDraft = {
    caption: `The round at which each method converges on ${name} under ${sharedValidation(originsOf(results, [dataset]))}.`,
    label: `tab:experiment-${results.entry.id}-convergence`,
    stub: { row: METHOD_STUB },
    columns: charts.map(({ panel }) => ({
      id: panel.curve,
      heading: panel.title,
      averaged: false,
    })),
    groups: [{ heading: '', detail: '', rows }],
    decimals: 0,
    bestMeans: null,
    notes: [`A method converges at ${CONVERGENCE_VIEWS[view].rule}.`],
    footnotes: [],
  }
  return stampedTable(draft, results, [dataset])
}
