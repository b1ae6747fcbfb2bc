// All that tells a ROC figure from a precision-recall figure.
import { precision, recall, specificity, type Counts } from '#core/metrics/counts'
import {
  precisionRecallSteps,
  rocCurve,
  type Curve,
  type SortedScores,
} from '#core/metrics/score-curves'
import { precisionRecallOverFolds, rocOverFolds } from '#core/metrics/within-folds'
import type { Reference } from './figure'

export interface CurveType {
  id: string
  label: string
  axes: [string, string]
  mark: 'line' | 'step'
  /** What the area under it is called, in the legend and in the caption. */
  area: string
  areaInFull: string
  /** What each threshold gives on these rows. */
  curve(scores: SortedScores): Curve
  /** Compares only the rows of one fold, as the pooled metrics do. */
  overFolds(folds: SortedScores[]): Curve
  point(counts: Counts): { x: number; y: number }
  chance(counts: Counts): Reference
  chanceSentence: string
}

export const ROC: CurveType = {
  id: 'roc',
  label: 'ROC curves',
  axes: ['False positive rate', 'True positive rate'],
  mark: 'line',
  area: 'AUC',
  areaInFull: 'AUC',
  curve: rocCurve,
  overFolds: rocOverFolds,
  point: (counts) => ({ x: 1 - specificity(counts), y: recall(counts) }),
  chance: () => ({ kind: 'diagonal' }),
  chanceSentence: 'The diagonal is chance.',
}

export const PRECISION_RECALL: CurveType = {
  id: 'precision-recall',
  label: 'Precision-recall curves',
  axes: ['Recall', 'Precision'],
  mark: 'step',
  area: 'AP',
  areaInFull: 'average precision (AP)',
  curve: precisionRecallSteps,
  overFolds: precisionRecallOverFolds,
  point: (counts) => ({ x: recall(counts), y: precision(counts) }),
  chance: ({ tp, fn, fp, tn }) => ({
    kind: 'y',
    at: (tp + fn) / (tp + fn + fp + tn),
    label: 'chance',
  }),
  chanceSentence: "Chance is the class's share of the test rows.",
}
