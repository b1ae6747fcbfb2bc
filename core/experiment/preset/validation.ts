import type { Parameter } from '#core/base/declaration'
import type { Validation } from './types'

export const DEFAULT_SEED = 1

export const VALIDATION_PARAMETERS = {
  folds: {
    label: 'Folds',
    help: 'Each row is tested once, by a model that was fitted on the other folds.',
    default: 10,
    range: { min: 2, max: 1000, integer: true },
  },
  repeats: {
    label: 'Repeats',
    help: 'How often the rows are shuffled and split afresh.',
    default: 1,
    range: { min: 1, max: 1000, integer: true },
  },
  testShare: {
    label: 'Test share',
    help: 'The share of each class that is held out for testing.',
    default: 0.25,
    range: { min: 0.01, max: 0.99 },
  },
  innerFolds: {
    label: 'Inner folds',
    help: 'Each training fold is split this many ways to tune, to calibrate and to choose a threshold.',
    default: 5,
    range: { min: 2, max: 100, integer: true },
  },
  seed: {
    label: 'Seed',
    help: 'The same seed gives the same folds and scores, on any machine.',
    default: DEFAULT_SEED,
    range: { min: 0, max: 4_294_967_295, integer: true },
  },
  threshold: {
    label: 'Threshold',
    help: 'A row is predicted positive when its score exceeds this.',
    default: 0.5,
    range: { min: 0, max: 1 },
  },
} satisfies Record<string, Parameter<number>>

export const DUPLICATES: Parameter<Validation['duplicates']> = {
  label: 'Copies of a row',
  help: 'A model that was trained on a copy of a test row looks better than it is. Split them only to compare with published work.',
  default: 'together',
  choices: ['together', 'split'],
}

export const DEFAULT_VALIDATION: Validation = {
  kind: 'stratified',
  folds: VALIDATION_PARAMETERS.folds.default,
  repeats: VALIDATION_PARAMETERS.repeats.default,
  duplicates: DUPLICATES.default,
}
