import type { ParameterValue } from '#core/base/declaration'
import { InputError } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { counted } from '#core/base/text'
import { foldFindings } from '#core/experiment/results/cell'
import type { Cell, ExperimentResults } from '#core/experiment/results/types'
import { THRESHOLD_ADDRESS } from '#core/experiment/preset/sweep'
import { choiceText, foldChoices, type FoldChoice } from './fold-choices'
import { Footnotes } from './footnotes'
import { originsOf, sharedValidation } from '../origin'
import { stampedTable } from '../stamp'
import { DATASET_STUB, METHOD_STUB, plainEntry } from './table'
import type { Column, Entry, Row, Table, TableDraft } from './table'
import { factsOf } from '../wording/findings'

function columnsOf(choices: FoldChoice[]): Column[] {
  const isLast = (id: string): number => Number(id === THRESHOLD_ADDRESS)
  const ids = [...new Set(choices.map(({ id }) => id))].sort((a, b) => isLast(a) - isLast(b))
  return ids.map((id) => {
    const own = choices.filter((choice) => choice.id === id)
    const values = own.flatMap((choice) => choice.values)
    return {
      id,
      heading: [...new Set(own.map(({ label }) => label))].join(' or '),
      averaged: false,
      isText: values.every((value) => typeof value !== 'number'),
    }
  })
}

function entryOf(id: string, value: ParameterValue | null): Entry {
  if (value === null) return { ...plainEntry('–'), words: '' }
  const shown = choiceText(id, value)
  return typeof value === 'number' ? { ...plainEntry(value), shown } : plainEntry(shown)
}

function rowsOf(cell: Cell, choices: FoldChoice[], columns: Column[], notes: Footnotes): Row[] {
  const isRepeated = cell.folds.some(({ repeat }) => repeat > 1)
  const valuesOf = new Map(choices.map(({ id, values }) => [id, values]))
  return cell.folds.map((fold, at) => {
    const remarks: Finding[] =
      fold.status === 'pending' ? [{ code: 'fold-pending' }] : foldFindings(fold)
    return {
      heading: `${fold.fold}${isRepeated ? ` of repeat ${fold.repeat}` : ''}`,
      entries: columns.map(({ id }) => entryOf(id, valuesOf.get(id)?.[at] ?? null)),
      marks: notes.marksFor(remarks),
      facts: { repeat: fold.repeat, status: fold.status, notes: factsOf(remarks) },
    }
  })
}

export function hasChoices({ cells, preset }: ExperimentResults): boolean {
  return cells.some(({ method, folds }) => foldChoices(preset.methods[method], folds).length > 0)
}

/** A row for each fold of each method that chose something, on these data sets or on all. */
export function choicesTable(results: ExperimentResults, datasets?: number[] | null): Table {
  const { entry, preset } = results
  if (results.lens) {
    throw new InputError(
      'The folds made their choices for the experiment as it was run. Close this and press “Show as run” first.',
    )
  }
  const choosers = results.cells
    .filter(({ dataset }) => datasets?.includes(dataset) ?? true)
    .map((cell) => ({ cell, choices: foldChoices(preset.methods[cell.method], cell.folds) }))
    .filter(({ choices }) => choices.length > 0)
  if (choosers.length === 0) {
    throw new InputError('No finished fold has tuned a parameter or chosen a threshold.')
  }
  const columns = columnsOf(choosers.flatMap(({ choices }) => choices))
  const footnotes = new Footnotes()
  const groups = choosers.map(({ cell, choices }) => ({
    heading: results.datasets[cell.dataset].name,
    subheading: preset.methods[cell.method].name,
    detail: counted(cell.folds.length, 'fold'),
    rows: rowsOf(cell, choices, columns, footnotes),
  }))
  const shown = [...new Set(choosers.map(({ cell }) => cell.dataset))]
  const draft: TableDraft = {
    caption: `What the methods of ${entry.name} chose in each fold under ${sharedValidation(originsOf(results, shown))}, seed ${preset.seed}.`,
    label: `tab:experiment-${entry.id}-choices`,
    stub: { group: DATASET_STUB, subgroup: METHOD_STUB, row: { id: 'fold', heading: 'Fold' } },
    columns,
    groups,
    decimals: 4,
    bestMeans: null,
    notes: ['Each choice was made from the training rows of its fold alone.'],
    footnotes: footnotes.list(),
  }
  return stampedTable(draft, results, shown)
}
