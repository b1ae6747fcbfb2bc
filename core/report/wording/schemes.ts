// The validation that was really used on a data set, in words.
import { counted, inQuotes, joinedByAnd } from '#core/base/text'
import type { Scheme } from '#core/experiment/plan/scheme'
import { groupName } from './roles'

const percent = (share: number): string => `${Number((share * 100).toPrecision(6))}%`

function givenFolds({ given, folds, foldColumn, testFile }: Scheme): string {
  if (given?.source === 'test-file')
    return `a test on the file ${inQuotes(testFile ?? '')} (${counted(given.testRows, 'row')})`
  if (given?.source === 'fold-column') {
    const column = `the column ${inQuotes(foldColumn ?? '')}`
    return folds === 1 ? `the hold-out that ${column} marks` : `the ${folds} folds of ${column}`
  }
  return given && given.repeats > 1
    ? `cross-validation on the published ${given.repeats}×${folds} partitions`
    : 'cross-validation on the published partitions'
}

function drawnFolds({ validation, time }: Scheme): string {
  if (time === null) {
    return validation.kind === 'holdout'
      ? `stratified hold-out of ${percent(validation.testShare)} of the rows`
      : `stratified ${validation.kind === 'stratified' ? validation.folds : ''}-fold cross-validation`
  }
  return validation.kind === 'holdout'
    ? `hold-out of the latest ${percent(validation.testShare)} of the rows by ${inQuotes(time)}`
    : `time-ordered ${validation.kind === 'stratified' ? validation.folds : ''}-fold validation by ${inQuotes(time)}`
}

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
  const { kind, repeats } = scheme.validation
  const repeated = repeats > 1 ? ` repeated ${counted(repeats, 'time')}` : ''
  return (kind === 'predefined' ? givenFolds(scheme) : drawnFolds(scheme)) + repeated
}

/** To follow "under": "stratified 10-fold cross-validation repeated 3 times". */
export function describeScheme(scheme: Scheme): string {
  return describeFolds(scheme) + keptTogether(keptInOneFold(scheme))
}
