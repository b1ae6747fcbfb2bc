import type { MetricId } from '#core/metrics/catalogue'

/**
 * Each metric that can be asked for, and the one by which rows are then given their classes. A
 * metric of the scores alone leaves that open, so it borrows from its nearest kin. Recall,
 * precision and specificity are absent because a useless threshold maximises each.
 */
export const DECIDED_BY = {
  auc: 'gMean',
  gMean: 'gMean',
  f1: 'f1',
  averagePrecision: 'f1',
  f1Macro: 'f1Macro',
  balancedAccuracy: 'balancedAccuracy',
  mcc: 'mcc',
  kappa: 'kappa',
  accuracy: 'accuracy',
  brier: 'accuracy',
  logLoss: 'accuracy',
} as const satisfies Partial<Record<MetricId, MetricId>>

export type Goal = keyof typeof DECIDED_BY
