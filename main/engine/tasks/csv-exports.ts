// Exports that programs read, so a label such as -1 is written as it is.
import Papa from 'papaparse'
import { InputError } from '#core/base/errors'
import { headingsBeside, originsOfRows, type Origins } from '#core/data/origins'
import { namingColumns } from '#core/data/roles/roles'
import type { Split } from '#core/data/splitters/splitter'
import { viewOf } from '#core/data/study-rows'
import type { DatasetSummary } from '#core/data/summary-types'
import { csvText } from '#core/data/write-dataset'
import { predictionsOf } from '#core/experiment/results/predictions'
import { History } from '#engine/store/history'
import type { Store } from '#engine/store/store'
import { methodsOf, storedFolds } from '#engine/store/stored-methods'
import { foldsCsv } from './imported-scores'

/** Positions in the experiment's lists. A list that is absent means all. */
interface Subjects {
  datasets?: number[]
  methods?: number[]
}

export interface CsvRequest extends Subjects {
  id: number
  what: 'scores' | 'importance' | 'folds'
  /** Of the folds. By default, the test rows. */
  side?: keyof Split
}

const SCORE_COLUMNS = ['dataset', 'method', 'repeat', 'fold', 'row', 'actual', 'predicted', 'score']

function among<T>(all: T[], chosen: number[] | undefined): [number, T][] {
  return [...all.entries()].filter(([at]) => chosen?.includes(at) ?? true)
}

/** It throws at once where there are no lines, so that no file is begun. */
function underHeader(header: string, lines: Generator<string>, reason: string): Iterable<string> {
  const first = lines.next()
  if (first.done) throw new InputError(`There is nothing to write, because ${reason}`)
  return (function* () {
    yield `${header}\n${first.value}`
    yield* lines
  })()
}

const labelsOf = ({ classes }: DatasetSummary): string[] => classes.map(({ label }) => label)

/** Writes a row's `score` and `score_LABEL` cells. Those that it lacks stay empty. */
function scoreWriter(
  summary: DatasetSummary,
  scoredLabels: string[],
): (scores: Float64Array, row: number) => string {
  const labels = labelsOf(summary)
  if (labels.length === 2)
    return (scores, row) => (scores[row] ?? '') + ','.repeat(scoredLabels.length)
  const places = [summary.positive, ...scoredLabels].map((label) => labels.indexOf(label))
  return (scores, row) =>
    places.map((place) => (place < 0 ? '' : scores[row * labels.length + place])).join(',')
}

/** Each row's `line` and identifier cells. Those that its data set lacks stay empty. */
function originWriter({ lines, identifiers }: Origins, names: string[]): (row: number) => string {
  const columns = names.map((name) =>
    identifiers.find((one) => one.name === name)?.cells.map(csvText),
  )
  return (row) => [lines?.[row], ...columns.map((cells) => cells?.[row])].join(',')
}

function* scoreLines(
  store: Store,
  id: number,
  chosen: Subjects,
  scoredLabels: string[],
  identifiers: string[],
): Generator<string> {
  const experiment = store.experiments.get(id)
  const methods = among(methodsOf(store, experiment), chosen.methods)
  for (const [dataset, own] of among(experiment.datasets, chosen.datasets)) {
    const { name, summary, snapshot } = own
    const originCells = originWriter(
      originsOfRows(store.snapshots.load(snapshot), viewOf(own)),
      identifiers,
    )
    const labels = labelsOf(summary).map(csvText)
    const scoreCells = scoreWriter(summary, scoredLabels)
    for (const [method, { name: methodName }] of methods) {
      for (const stored of storedFolds(store, experiment, dataset, method)) {
        if (stored.status !== 'done') continue
        const { rows, actual, scores } = stored.result
        const { predicted } = predictionsOf(stored.result, labels.length)
        const start = [csvText(name), csvText(methodName), stored.repeat, stored.fold].join(',')
        const lineOf = (row: number, at: number): string =>
          `${start},${row + 1},${labels[actual[at]]},${labels[predicted[at]]},${scoreCells(scores, at)},${originCells(row)}\n`
        yield Array.from(rows, lineOf).join('')
      }
    }
  }
}

/** One line for each tested row, a fold at a time, so that a large export is never held whole. */
function scoresCsv(store: Store, id: number, chosen: Subjects): Iterable<string> {
  const datasets = among(store.experiments.get(id).datasets, chosen.datasets)
  const labelSets = datasets.map(([, { summary }]) => labelsOf(summary))
  const scoredLabels = [...new Set(labelSets.filter(({ length }) => length > 2).flat())]
  const naming = datasets.flatMap(([, { summary, snapshot }]) =>
    namingColumns(summary.roles, store.snapshots.header(snapshot).columnNames),
  )
  const identifiers = [...new Set(naming)]
  const own = [...SCORE_COLUMNS, ...scoredLabels.map((label) => `score_${label}`), 'line']
  const isOwn = (name: string): boolean => own.includes(name) || name.startsWith('score_')
  return underHeader(
    [...own, ...headingsBeside(isOwn, identifiers)].map(csvText).join(),
    scoreLines(store, id, chosen, scoredLabels, identifiers),
    'no job of these methods has finished. Run the experiment first.',
  )
}

function* importanceLines(store: Store, id: number, chosen: Subjects): Generator<string> {
  const { preset, datasets } = store.experiments.get(id)
  const history = new History(store)
  for (const [dataset, { name }] of among(datasets, chosen.datasets)) {
    for (const [method, { name: methodName }] of among(preset.methods, chosen.methods)) {
      for (const { feature, mean, sd } of history.importance(id, dataset, method)) {
        yield `${Papa.unparse([[name, methodName, feature, mean, sd]])}\n`
      }
    }
  }
}

function importanceCsv(store: Store, id: number, chosen: Subjects): Iterable<string> {
  return underHeader(
    'dataset,method,feature,mean,sd',
    importanceLines(store, id, chosen),
    `no finished job of these methods has boosted trees. For any method, run \`ballast importance ${id}\`.`,
  )
}

/** The file in pieces, which are made as they are taken. */
export function csvExport(
  store: Store,
  { id, what, side = 'test', ...chosen }: CsvRequest,
): Iterable<string> {
  if (what !== 'folds') return (what === 'scores' ? scoresCsv : importanceCsv)(store, id, chosen)
  const experiment = store.experiments.get(id)
  const datasets = among(experiment.datasets, chosen.datasets).map(([, dataset]) => dataset)
  return foldsCsv(store.snapshots, { ...experiment, datasets }, side)
}
