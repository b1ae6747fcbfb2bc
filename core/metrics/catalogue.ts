import { InputError } from '#core/base/errors'
import { nearest, quoted } from '#core/base/text'
import { ACCURACY, BALANCED_ACCURACY } from './definitions/accuracy'
import { KAPPA, MCC } from './definitions/agreement'
import { F1, F1_MACRO, F1_NEGATIVE, F1_WEIGHTED } from './definitions/f1'
import { G_MEAN } from './definitions/g-mean'
import { DOMINANCE, IBA } from './definitions/iba'
import { BRIER, LOG_LOSS } from './definitions/losses'
import { AUC, AVERAGE_PRECISION } from './definitions/ranking'
import { PRECISION, RECALL, SPECIFICITY } from './definitions/rates'
import type { MetricDeclaration } from './metric'
import type { Assessment, MetricOptions } from './types'

const CATALOGUE = [
  RECALL,
  SPECIFICITY,
  PRECISION,
  F1,
  F1_NEGATIVE,
  F1_MACRO,
  F1_WEIGHTED,
  G_MEAN,
  IBA,
  DOMINANCE,
  AUC,
  AVERAGE_PRECISION,
  BALANCED_ACCURACY,
  ACCURACY,
  MCC,
  KAPPA,
  BRIER,
  LOG_LOSS,
]

export type MetricId = (typeof CATALOGUE)[number]['id']

export type Metric = MetricDeclaration<MetricId>

export const METRICS: Metric[] = CATALOGUE

const METRIC_IDS = METRICS.map(({ id }) => id)

/** Those that each of many classes has against the rest. */
export const CLASS_METRICS: Metric[] = METRICS.filter(({ classValue }) => classValue)

/** What a table shows until the user asks for others. */
export const HEADLINE_METRICS: MetricId[] = [
  'recall',
  'precision',
  'f1',
  'gMean',
  'specificity',
  'auc',
  'iba',
]

export const DEFAULT_IBA_ALPHA = 0.1

export function metricById(id: MetricId): Metric {
  return METRICS[METRIC_IDS.indexOf(id)]
}

export function inCatalogueOrder(ids: MetricId[]): Metric[] {
  return METRICS.filter(({ id }) => ids.includes(id))
}

export function metricValues(
  assessment: Assessment,
  options: MetricOptions,
): Record<MetricId, number | null> {
  const values = METRICS.map(({ id, value }) => [id, value(assessment, options)])
  return Object.fromEntries(values) as Record<MetricId, number | null>
}

export function parseMetricId(text: string): MetricId {
  const id = METRIC_IDS.find((known) => known === text)
  if (id) return id
  throw new InputError(
    `There is no metric ${quoted(text)}. Did you mean ${quoted(nearest(text, METRIC_IDS))}? ` +
      `The metrics are ${METRIC_IDS.join(', ')}.`,
  )
}

export function checkIbaAlpha(value: number): number {
  if (value >= -1 && value <= 1) return value
  throw new InputError(`IBA’s α must be a number from -1 to 1, not ${value}.`)
}

/** As in the middle of a sentence: "recall", but "G-mean" and "Brier score". */
export function metricInText(id: MetricId): string {
  const { inText, label } = metricById(id)
  return inText ?? label
}

/** As a heading: "Recall", or "IBA (α = 0.1)". */
export function metricLabel(id: MetricId, options: MetricOptions): string {
  const { label, describeOptions } = metricById(id)
  return describeOptions ? `${label} (${describeOptions(options)})` : label
}

/** To follow its name in a sentence: " at α = 0.1", or nothing. */
export function atOptions(id: MetricId, options: MetricOptions): string {
  const { describeOptions } = metricById(id)
  return describeOptions ? ` at ${describeOptions(options)}` : ''
}
