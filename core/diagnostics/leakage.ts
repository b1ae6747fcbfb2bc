// Sets the leaked figures beside the honest ones.
import { counted, listed, quoted } from '#core/base/text'
import type { ClassCount } from '#core/data/summary-types'
import { buildCell } from '#core/experiment/cell'
import type { Cell, ExperimentResults } from '#core/experiment/result-types'
import { cellOf } from '#core/figures/scope'
import type { MetricId } from '#core/metrics/types'
import { averagingOn, cellNotes, type Averaging } from '#core/report/averaging'
import { positiveClass } from '#core/report/describe'
import { entryOf } from '#core/report/metric-table'
import type { Entry } from '#core/report/table'
import { factOf } from '#core/report/wording/findings'
import { tunedSamplerParameters, type LeakedFold, type LeakedRows } from './leaked-job'
import { importedReason, type Diagnostic } from './subjects'

const INNER_RESAMPLING =
  'A learner that resamples inside itself, such as SMOTEBoost, has no step that could be moved before the split.'

export const LEAKAGE: Diagnostic = {
  whyNot(method) {
    if ('imported' in method) return importedReason(method)
    if (method.samplers.length > 0) return null
    return `${quoted(method.name)} has no sampler, so it cannot leak by resampling. ${INNER_RESAMPLING}`
  },
  whyNone: `No method of this experiment has a sampler, so none can leak by resampling. ${INNER_RESAMPLING}`,
}

export const LEAKAGE_WARNING =
  'Leaked values are wrong on purpose: all rows were resampled before the split. They do not estimate performance, are not stored, and enter no ranking.'

/** One method rerun the wrong way on one data set. */
export interface LeakedRun {
  leakedCell: Cell
  /** Of the first repeat that did not fail. */
  leakedRows: LeakedRows | null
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

export interface Inflation {
  metric: MetricId
  honest: Entry
  leaked: Entry
  /** Leaked less honest. */
  leakedInflation: number | null
}

export interface LeakageAudit {
  dataset: string
  method: string
  positive: string | null
  averaging: Averaging
  leakedStatus: Cell['status']
  honestClasses: ClassCount[]
  leakedClasses: ClassCount[] | null
  inflations: Inflation[]
  honestNotes: string[]
  leakedNotes: string[]
}

export function leakedRun(
  results: ExperimentResults,
  honest: Cell,
  folds: LeakedFold[],
): LeakedRun {
  const { dataset, method } = honest
  const classCount = results.datasets[dataset].summary.classes.length
  const outputs = folds.map(({ fold }) => fold)
  return {
    leakedCell: buildCell(dataset, method, outputs, classCount),
    leakedRows: folds.find(({ rows }) => rows)?.rows ?? null,
  }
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

function departures({ preset }: ExperimentResults, method: number): string[] {
  const own = preset.methods[method]
  const tuned = 'imported' in own ? [] : tunedSamplerParameters(own)
  return [
    preset.validation.kind === 'predefined' &&
      'The published partitions do not fit resampled rows, so the leaked run draws as many stratified folds.',
    tuned.length > 0 &&
      `The leaked run resamples before any fold exists, so it does not tune ${listed(tuned)}.`,
  ].filter((note) => note !== false)
}

export function leakageAudit(
  results: ExperimentResults,
  { leakedCell, leakedRows }: LeakedRun,
  { metrics, ibaAlpha, averaging: asked }: LeakageOptions,
): LeakageAudit {
  const { dataset, method } = leakedCell
  const { name, summary } = results.datasets[dataset]
  const honestCell = cellOf(results, dataset, method)
  // Both sides follow one rule, also where a scarce class makes the honest side pooled.
  const averaging = averagingOn(results, dataset, asked)
  const inflations = metrics.map((metric): Inflation => {
    const [honest, leaked] = [honestCell, leakedCell].map((cell) =>
      entryOf(cell, metric, null, { ibaAlpha, averaging }),
    )
    const leakedInflation =
      honest.value === null || leaked.value === null ? null : leaked.value - honest.value
    return { metric, honest, leaked, leakedInflation }
  })
  return {
    dataset: name,
    method: results.preset.methods[method].name,
    positive: positiveClass(summary),
    averaging,
    leakedStatus: leakedCell.status,
    honestClasses: summary.classes,
    leakedClasses:
      leakedRows &&
      summary.classes.map(({ label }, at) => ({ label, count: leakedRows.counts[at] })),
    inflations,
    honestNotes: cellNotes(results, honestCell, asked).map(factOf),
    leakedNotes: [
      ...(leakedRows ? howItLeaks(leakedRows) : []),
      ...departures(results, method),
      ...cellNotes(results, leakedCell, averaging).map(factOf),
    ],
  }
}
