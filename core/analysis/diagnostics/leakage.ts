// Sets the leaked figures beside the honest ones.
import { counted, listed, quoted } from '#core/base/text'
import type { ClassCount } from '#core/data/summary-types'
import { buildCell } from '#core/experiment/results/cell'
import type { Cell, ExperimentResults } from '#core/experiment/results/types'
import { schemeOn } from '#core/experiment/plan/scheme'
import { cellOf } from '#core/report/figures/scope'
import type { MetricId } from '#core/metrics/types'
import { averagingOn, cellNotes, type Averaging } from '#core/report/averaging'
import { positiveClass } from '#core/report/describe'
import { entryOf } from '#core/report/tables/metric-table'
import type { Entry } from '#core/report/tables/table'
import { factOf } from '#core/report/wording/findings'
import { unheededColumns } from './audit-job'
import { tunedSamplerParameters, type LeakedFold, type LeakedRows } from './leaked-job'
import { importedReason, type Diagnostic } from './subjects'

/**
 * How a method is trained again: with all rows resampled before the split, on shuffled folds, or
 * on honest folds where the experiment parted copies or groups, or shuffled a time series.
 */
export type Rerun = 'leaked' | 'shuffled' | 'honest'

function foldReruns({ preset, datasets }: ExperimentResults, dataset: number): Rerun[] {
  const { summary } = datasets[dataset]
  const { validation, given, group, time, copies } = schemeOn(preset.validation, summary)
  if (given) return given.source === 'published' ? [] : ['shuffled']
  const splitsCopies = copies.sets > 0 && validation.duplicates === 'split'
  if (splitsCopies || unheededColumns(summary).length > 0) return ['shuffled', 'honest']
  return copies.sets > 0 || group !== null || time !== null ? ['shuffled'] : []
}

export function rerunsOf(results: ExperimentResults, { dataset, method }: Cell): Rerun[] {
  const own = results.preset.methods[method]
  const resamples = !('imported' in own) && own.samplers.length > 0
  return [...(resamples ? (['leaked'] as const) : []), ...foldReruns(results, dataset)]
}

const NOTHING_ELSE =
  'A learner that resamples inside itself, such as SMOTEBoost, has no step that could be moved before the split. The data has no copies, groups or time order that shuffled folds would ignore.'

export function leakageOn(results: ExperimentResults, datasets: number[]): Diagnostic {
  const isTied = datasets.some((at) => at in results.datasets && foldReruns(results, at).length > 0)
  return {
    whyNot(method) {
      if ('imported' in method) return importedReason(method)
      if (isTied || method.samplers.length > 0) return null
      return `${quoted(method.name)} has no sampler, so it cannot leak by resampling. ${NOTHING_ELSE}`
    },
    whyNone: `No method of this experiment has a sampler, so none can leak by resampling. ${NOTHING_ELSE}`,
  }
}

const WARNINGS = {
  leaked: 'Leaked values are wrong on purpose: all rows were resampled before the split.',
  shuffled:
    'Shuffled values are wrong on purpose: the rows were dealt out to the folds with no regard to copies, groups, time or given folds.',
}

/** The wrong ways, each of which is shown beside the honest figures. */
export const WRONG_WAYS = ['leaked', 'shuffled'] as const
export type WrongWay = (typeof WRONG_WAYS)[number]

export function leakageWarning(ways: readonly WrongWay[]): string {
  const ending = 'They do not estimate performance, are not stored, and enter no ranking.'
  return [...ways.map((way) => WARNINGS[way]), ending].join(' ')
}

/** One method trained again on one data set. */
export interface LeakedRun extends Pick<Cell, 'dataset' | 'method'> {
  cells: Partial<Record<Rerun, Cell>>
  /** Of the first repeat that did not fail. */
  leakedRows: LeakedRows | null
}

export function waysIn(runs: LeakedRun[]): WrongWay[] {
  return WRONG_WAYS.filter((way) => runs.some(({ cells }) => cells[way]))
}

export interface LeakedRuns {
  runs: LeakedRun[]
  notes: string[]
}

export interface LeakageOptions {
  metrics: MetricId[]
  ibaAlpha: number
  averaging: Averaging
}

/** A method's figures when it is run one wrong way. Each list follows the metrics. */
export interface Inflated {
  status: Cell['status']
  entries: Entry[]
  /** Less the honest values. */
  inflations: (number | null)[]
  notes: string[]
}

export interface LeakageAudit extends Record<WrongWay, Inflated | null> {
  dataset: string
  method: string
  positive: string | null
  averaging: Averaging
  honestClasses: ClassCount[]
  leakedClasses: ClassCount[] | null
  honest: Entry[]
  honestNotes: string[]
}

export function leakedRun(
  results: ExperimentResults,
  { dataset, method }: Cell,
  reruns: [Rerun, LeakedFold[]][],
): LeakedRun {
  const classCount = results.datasets[dataset].summary.classes.length
  const cells = reruns.map(([rerun, folds]) => [
    rerun,
    buildCell(
      dataset,
      method,
      folds.map(({ fold }) => fold),
      classCount,
    ),
  ])
  const leakedRows = reruns.flatMap(([, folds]) => folds).find(({ rows }) => rows)?.rows ?? null
  return { dataset, method, cells: Object.fromEntries(cells), leakedRows }
}

function howItLeaks({ added, removed }: LeakedRows): string[] {
  if (added === 0 && removed === 0) {
    return ['Resampling changed no row, so nothing leaked: any difference is chance.']
  }
  const effects = [
    added > 0 &&
      `Resampling added ${counted(added, 'row')}. In the leaked run such rows are tested too, and rows made from a test row are trained on.`,
    removed > 0 &&
      `Resampling removed ${counted(removed, 'row')}, which the leaked run never tests.`,
    'Precision, F1 and others also move with the class ratio of the rows that are tested.',
  ]
  return effects.filter((effect) => effect !== false)
}

function leakedNotes(results: ExperimentResults, run: LeakedRun): string[] {
  const { preset, datasets } = results
  const own = preset.methods[run.method]
  const tuned = 'imported' in own ? [] : tunedSamplerParameters(own)
  const { given } = schemeOn(preset.validation, datasets[run.dataset].summary)
  const departures = [
    given !== null &&
      'The given folds do not fit resampled rows, so the leaked run draws stratified folds of their size.',
    given === null &&
      run.cells.shuffled !== undefined &&
      'The leaked run also shuffles the rows, as the shuffled run does.',
    tuned.length > 0 &&
      `The leaked run resamples before any fold exists, so it does not tune ${listed(tuned)}.`,
  ]
  return [
    ...(run.leakedRows ? howItLeaks(run.leakedRows) : []),
    ...departures.filter((note) => note !== false),
  ]
}

function shuffledNotes({ datasets }: ExperimentResults, run: LeakedRun): string[] {
  return datasets[run.dataset].summary.roles.time === null
    ? []
    : ['Shuffled folds also train on more rows than the early blocks of a time series do.']
}

export function leakageAudit(
  results: ExperimentResults,
  run: LeakedRun,
  { metrics, ibaAlpha, averaging: asked }: LeakageOptions,
): LeakageAudit {
  const { dataset, method, cells, leakedRows } = run
  const { name, summary } = results.datasets[dataset]
  const honestCell = cells.honest ?? cellOf(results, dataset, method)
  // All sides follow one rule, also where a scarce class makes the honest side pooled.
  const averaging = averagingOn(results, dataset, asked)
  const entriesOf = (cell: Cell): Entry[] =>
    metrics.map((metric) => entryOf(cell, metric, null, { ibaAlpha, averaging }))
  const honest = entriesOf(honestCell)
  function inflated(cell: Cell | undefined, notes: string[]): Inflated | null {
    if (!cell) return null
    const entries = entriesOf(cell)
    const inflations = entries.map(({ value }, at) => {
      const base = honest[at].value
      return value === null || base === null ? null : value - base
    })
    const own = cellNotes(results, cell, averaging).map(factOf)
    return { status: cell.status, entries, inflations, notes: [...notes, ...own] }
  }
  const rerunNote =
    'The experiment did not keep copies, groups or time order, so the honest values are from a new run that does.'
  return {
    dataset: name,
    method: results.preset.methods[method].name,
    positive: positiveClass(summary),
    averaging,
    honestClasses: summary.classes,
    leakedClasses:
      leakedRows &&
      summary.classes.map(({ label }, at) => ({ label, count: leakedRows.counts[at] })),
    honest,
    honestNotes: [
      ...(cells.honest ? [rerunNote] : []),
      ...cellNotes(results, honestCell, asked).map(factOf),
    ],
    leaked: inflated(cells.leaked, leakedNotes(results, run)),
    shuffled: inflated(cells.shuffled, shuffledNotes(results, run)),
  }
}
