// The validation that was really used on a data set, in words.
import { counted, joinedByAnd } from '#core/base/text'
import type { Scheme } from '#core/experiment/plan/scheme'
import { validationKind } from '#core/experiment/validation/catalogue'
import { groupName } from './roles'

export function keptOf(group: Scheme['group'], keepsCopies: boolean): string[] {
  return [
    ...(group ? [`groups by ${groupName(group)}`] : []),
    ...(keepsCopies ? ['copies of a row'] : []),
  ]
}

export function keptTogether(kept: string[]): string {
  return kept.length > 0 ? ` with ${joinedByAnd(kept)} kept together` : ''
}

/** Given folds are used as they are, whatever they part. */
export function keptInOneFold({ group, validation }: Scheme): string[] {
  return validation.kind === 'predefined' ? [] : keptOf(group, validation.duplicates === 'together')
}

/** The scheme without what it keeps in one fold. */
export function describeFolds(scheme: Scheme): string {
  const { validation } = scheme
  const { repeats } = validation
  const repeated = repeats > 1 ? ` repeated ${counted(repeats, 'time')}` : ''
  return validationKind(validation).caption(validation, scheme) + repeated
}

/** To follow "under": "stratified 10-fold cross-validation repeated 3 times". */
export function describeScheme(scheme: Scheme): string {
  return describeFolds(scheme) + keptTogether(keptInOneFold(scheme))
}
