import { counted } from '#core/base/text'
import { positiveClass, type DatasetSummary } from '#core/data/summary-types'
import { schemeOn } from '#core/experiment/plan/scheme'
import type { Cell, ExperimentResults } from '#core/experiment/results/types'
import { describeProgress } from '../describe'
import { stampedTable, TO_BE_STAMPED } from '../stamp'
import { factsOf } from '../wording/findings'
import { describeScheme } from '../wording/schemes'
import { Footnotes } from './footnotes'
import {
  DATASET_STUB,
  METHOD_STUB,
  type Entry,
  type RowGroup,
  type Table,
  type TableDraft,
} from './table'

/** Of two classes the positive one is stored last, and by custom shown first. */
export function classOrder({ classes }: Pick<DatasetSummary, 'classes'>): number[] {
  return classes.length === 2 ? [1, 0] : classes.map((_, label) => label)
}

function countEntry({ status, pooled, folds }: Cell, actual: number, predicted: number): Entry {
  const value = status === 'done' && pooled ? pooled.confusion[actual][predicted] : null
  const best = value !== null && actual === predicted
  return { value, placeholder: status, sd: null, folds: folds.length, best, remark: '' }
}

function matrixOf(cell: Cell, { datasets, preset }: ExperimentResults, notes: Footnotes): RowGroup {
  const { name, summary } = datasets[cell.dataset]
  const order = classOrder(summary)
  const marks = notes.marksFor(cell.notes)
  const extent =
    cell.status === 'done'
      ? `summed over ${counted(cell.folds.length, 'fold')}`
      : `${cell.status}, ${describeProgress(cell)}`
  return {
    heading: name,
    subheading: preset.methods[cell.method].name,
    detail: marks.length > 0 ? `${extent}; see ${marks.join(', ')}` : extent,
    rows: order.map((actual) => ({
      heading: summary.classes[actual].label,
      entries: order.map((predicted) => countEntry(cell, actual, predicted)),
      marks: [],
      facts: {
        status: cell.status,
        folds: cell.folds.length,
        positive_class: positiveClass(summary) ?? '',
        validation: TO_BE_STAMPED,
        seed: preset.seed,
        notes: factsOf(cell.notes),
      },
    })),
  }
}

function confusionTable(results: ExperimentResults, dataset: number): TableDraft {
  const { entry, preset } = results
  const { name, summary } = results.datasets[dataset]
  const footnotes = new Footnotes()
  const cells = results.cells.filter((cell) => cell.dataset === dataset)
  const groups = cells.map((cell) => matrixOf(cell, results, footnotes))
  const positive = positiveClass(summary)
  const scheme = schemeOn(preset.validation, summary)
  return {
    caption: `Confusion matrices of ${entry.name} on ${name} under ${describeScheme(scheme)}, seed ${preset.seed}.`,
    label: `tab:experiment-${entry.id}-confusion-${dataset + 1}`,
    stub: { group: DATASET_STUB, subgroup: METHOD_STUB, row: { id: 'actual', heading: 'Actual' } },
    columns: classOrder(summary).map((at) => {
      const { label } = summary.classes[at]
      return { id: `predicted_${label}`, heading: label, averaged: false }
    }),
    groups,
    decimals: 0,
    bestMeans: cells.some(({ status }) => status === 'done') ? 'the right predictions' : null,
    notes: [
      'Rows are the actual classes and columns the predicted ones.',
      ...(scheme.repeats > 1 ? ['Each repeat counts its test rows again.'] : []),
      ...(positive === null ? [] : [`The positive class is ${positive}.`]),
    ],
    footnotes: footnotes.list(),
  }
}

/** A table for each data set, since their classes differ, with a matrix for each method. */
export function confusionTables(results: ExperimentResults): Table[] {
  return results.datasets.map((_, dataset) =>
    stampedTable(confusionTable(results, dataset), results, [dataset]),
  )
}
