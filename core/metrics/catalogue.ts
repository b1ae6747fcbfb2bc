import type { NumberRange } from '#core/base/declaration'
import { InputError } from '#core/base/errors'
import { nearest, quoted } from '#core/base/text'
import * as formulas from './counts'
import * as many from './many-counts'
import type { Assessment, Confusion, MetricId, MetricOptions } from './types'

export interface Metric {
  id: MetricId
  label: string
  /** Plain text, for a tooltip. */
  formula: string
  help: string
  /** Which way is better. */
  direction: 'higher' | 'lower' | 'none'
  /** With two classes. */
  range: NumberRange
  /** For one set of predictions; null where it is undefined. */
  value(assessment: Assessment, options: MetricOptions): number | null
  /** Of more than two classes, one class's against the rest, where the metric has such a form. */
  classValue?(assessment: Assessment, label: number, options: MetricOptions): number | null
}

type CountFormula = (counts: formulas.Counts, alpha: number) => number

const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value)

function fromCounts(
  ofTwo: CountFormula,
  ofMany: (confusion: Confusion, alpha: number) => number,
): Metric['value'] {
  return ({ confusion }, { ibaAlpha }) =>
    orNull(
      confusion.length === 2
        ? ofTwo(formulas.countsOf(confusion), ibaAlpha)
        : ofMany(confusion, ibaAlpha),
    )
}

/** A metric that each class has against the rest, and whose plain value is their mean. */
function perClass(
  formula: CountFormula,
  inMean: CountFormula = formula,
): Pick<Metric, 'value' | 'classValue'> {
  return {
    value: fromCounts(formula, (confusion, alpha) =>
      many.macro(confusion, (counts) => inMean(counts, alpha)),
    ),
    classValue: ({ confusion }, label, { ibaAlpha }) =>
      orNull(formula(many.countsAgainstRest(confusion)[label], ibaAlpha)),
  }
}

const SHARE = { direction: 'higher', range: { min: 0, max: 1 } } as const
const AGREEMENT = { direction: 'higher', range: { min: -1, max: 1 } } as const

const DECLARATIONS: Record<MetricId, Omit<Metric, 'id'>> = {
  recall: {
    ...SHARE,
    label: 'Recall',
    formula: 'TP / (TP + FN)',
    help: 'The share of positive rows that were found. Also called sensitivity or TPR.',
    ...perClass(formulas.recall),
  },
  specificity: {
    ...SHARE,
    label: 'Specificity',
    formula: 'TN / (TN + FP)',
    help: 'The share of negative rows that were predicted negative. Also called TNR.',
    ...perClass(formulas.specificity),
  },
  precision: {
    ...SHARE,
    label: 'Precision',
    formula: 'TP / (TP + FP)',
    help: 'The share of positive predictions that were right.',
    ...perClass(formulas.precision, many.precisionOrZero),
  },
  f1: {
    ...SHARE,
    label: 'F1',
    formula: '2·TP / (2·TP + FP + FN)',
    help: 'The harmonic mean of precision and recall, for the positive class alone.',
    ...perClass(formulas.f1),
  },
  f1Negative: {
    ...SHARE,
    label: 'Negative F1',
    formula: '2·TN / (2·TN + FP + FN)',
    help: 'F1 with the classes swapped.',
    ...perClass(formulas.f1Negative),
  },
  f1Macro: {
    ...SHARE,
    label: 'Macro F1',
    formula: '(F1 + negative F1) / 2',
    help: 'The mean F1 of the two classes, each counting equally.',
    value: fromCounts(formulas.f1Macro, many.f1Macro),
  },
  f1Weighted: {
    ...SHARE,
    label: 'Weighted F1',
    formula: '(positives · F1 + negatives · negative F1) / rows',
    help: 'The F1 of each class, weighted by its size. It mostly reflects the larger class.',
    value: fromCounts(formulas.f1Weighted, many.f1Weighted),
  },
  gMean: {
    ...SHARE,
    label: 'G-mean',
    formula: '√(recall · specificity)',
    help: 'High only when both classes are recognised, and 0 when either is missed altogether.',
    value: fromCounts(formulas.gMean, many.gMean),
  },
  iba: {
    ...SHARE,
    label: 'IBA',
    formula: '(1 + α·(recall − specificity)) · recall · specificity',
    help: 'The index of balanced accuracy: squared G-mean, tilted toward recall when α is above 0 and toward specificity when it is below.',
    ...perClass(formulas.iba),
  },
  dominance: {
    label: 'Dominance',
    formula: 'recall − specificity',
    help: 'Which class is recognised better: above 0, the positive one. No value is best.',
    direction: 'none',
    range: { min: -1, max: 1 },
    ...perClass(formulas.dominance),
  },
  auc: {
    ...SHARE,
    label: 'AUC',
    formula: 'P(a positive row outscores a negative one) + ½·P(they tie)',
    help: 'The area under the ROC curve, over all thresholds. What KEEL’s tables call AUC is balanced accuracy here.',
    value: ({ auc }) => auc,
  },
  averagePrecision: {
    ...SHARE,
    label: 'Average precision',
    formula: 'Σ (rise in recall · precision), over all thresholds',
    help: 'The area under the precision–recall curve, taken in steps. Guessing scores about the share of positive rows.',
    value: ({ averagePrecision }) => averagePrecision,
    classValue: ({ classAveragePrecision }, label) => classAveragePrecision?.[label] ?? null,
  },
  balancedAccuracy: {
    ...SHARE,
    label: 'Balanced accuracy',
    formula: '(recall + specificity) / 2',
    help: 'Accuracy as if the classes were of one size. KEEL’s tables call this AUC.',
    value: fromCounts(formulas.balancedAccuracy, many.balancedAccuracy),
  },
  accuracy: {
    ...SHARE,
    label: 'Accuracy',
    formula: '(TP + TN) / rows',
    help: 'The share of rows predicted rightly. On imbalanced data, always naming the larger class scores well.',
    value: fromCounts(formulas.accuracy, many.accuracy),
  },
  mcc: {
    ...AGREEMENT,
    label: 'MCC',
    formula: '(TP·TN − FP·FN) / √((TP + FP)(TP + FN)(TN + FP)(TN + FN))',
    help: 'Matthews’ correlation between the actual and predicted classes. Guessing scores about 0.',
    value: fromCounts(formulas.mcc, many.mcc),
  },
  kappa: {
    ...AGREEMENT,
    label: 'Kappa',
    formula: '(accuracy − chance accuracy) / (1 − chance accuracy)',
    help: 'Cohen’s kappa: agreement between the actual and predicted classes beyond what chance gives.',
    value: fromCounts(formulas.kappa, many.kappa),
  },
  brier: {
    label: 'Brier score',
    formula: 'mean of (score − y)², with y = 1 for a positive row and 0 otherwise',
    help: 'The squared error of the scores, read as probabilities. Focal loss, class weights and resampling all distort those.',
    direction: 'lower',
    range: { min: 0, max: 1 },
    value: ({ brier }) => brier,
  },
  logLoss: {
    label: 'Log loss',
    formula: 'mean of −ln(probability given to the actual class)',
    help: 'Punishes confident mistakes hardest. Like the Brier score, it reads the scores as probabilities.',
    direction: 'lower',
    range: { min: 0, max: Infinity },
    value: ({ logLoss }) => logLoss,
  },
}

const METRIC_IDS = Object.keys(DECLARATIONS) as MetricId[]

export const METRICS: Metric[] = METRIC_IDS.map((id) => ({ id, ...DECLARATIONS[id] }))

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
  const { label } = metricById(id)
  return /^(?!Brier|Cohen)[A-Z][a-z]/.test(label) ? label[0].toLowerCase() + label.slice(1) : label
}
