import type { Parameter } from '#core/base/declaration'
import { crossValidation } from '../validation/cross-validation'
import type { Validation } from './types'

export const DEFAULT_SEED = 1

export const VALIDATION_PARAMETERS = {
  repeats: {
    label: 'Repeats',
    help: 'How often the rows are shuffled and split afresh.',
    default: 1,
    range: { min: 1, max: 1000, integer: true },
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
  folds: crossValidation.parameters.folds.default,
  repeats: VALIDATION_PARAMETERS.repeats.default,
  duplicates: DUPLICATES.default,
}
