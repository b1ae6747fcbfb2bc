// The preset says how many folds, and a data set's roles say what must stay apart. Together they
// are the validation that is really used.
import { sum } from '#core/base/math'
import { largestSetOfCopies } from '#core/data/copies'
import type { SplitSize } from '#core/data/splitters/splitter'
import type { GivenFolds } from '#core/data/structure'
import type { DatasetSummary } from '#core/data/summary-types'
import type { Validation } from '../preset/types'

export interface Copies {
  rows: number
  sets: number
}

export interface Scheme {
  /** What the jobs are given. Its `duplicates` is "together" only where there are copies to keep so. */
  validation: Validation
  /** In each repeat. */
  folds: number
  /** The preset's, times those that were published. */
  repeats: number
  /** How many of them have folds of their own. The rest repeat those with other seeds. */
  distinctRepeats: number
  /** Null unless the folds came with the data. */
  given: GivenFolds | null
  testFile: string | null
  foldColumn: string | null
  group: { column: string; byStem: boolean } | null
  time: string | null
  /** The sets that are small enough to stay in one fold, and the common values that are not. */
  copies: Copies
  commonValues: Copies
}

export function splitSizeOf(validation: Exclude<Validation, { kind: 'predefined' }>): SplitSize {
  return validation.kind === 'holdout'
    ? { testShare: validation.testShare }
    : { folds: validation.folds }
}

/** Where the folds are given, copies matter only to the inner folds, which are five by default. */
export function rowsInAFold(validation: Validation, rows: number): number {
  if (validation.kind === 'holdout') return rows * validation.testShare
  return rows / (validation.kind === 'stratified' ? validation.folds : 5)
}

function countCopies(sets: [number, number][]): Copies {
  return {
    rows: sum(sets.map(([size, count]) => size * count)),
    sets: sum(sets.map(([, count]) => count)),
  }
}

export function schemeOn(asked: Validation, summary: DatasetSummary): Scheme {
  const { structure, roles, reading, rows } = summary
  // A test file or a fold column was given to be used, whereas KEEL's partitions only came along.
  const isGiven =
    asked.kind === 'predefined' || (structure.givenFolds?.source ?? 'published') !== 'published'
  const given = isGiven ? structure.givenFolds : null
  const used: Validation = isGiven
    ? { kind: 'predefined', repeats: asked.repeats, duplicates: asked.duplicates }
    : asked
  const largest = largestSetOfCopies(rowsInAFold(used, rows))
  const copies = countCopies(structure.copySets.filter(([size]) => size <= largest))
  const drawn = used.kind === 'stratified' ? used.folds : 1
  const units = structure.groups?.count ?? rows
  const isFixed = isGiven || roles.time !== null || drawn === units
  return {
    distinctRepeats: isFixed ? (given?.repeats ?? 1) : asked.repeats,
    validation: copies.sets > 0 ? used : { ...used, duplicates: 'split' },
    folds: isGiven ? (given?.folds ?? 0) : drawn,
    repeats: asked.repeats * (given?.repeats ?? 1),
    given,
    testFile: reading.testFile ?? null,
    foldColumn: roles.fold,
    group: roles.group === null ? null : { column: roles.group, byStem: roles.groupCut > 0 },
    time: roles.time,
    copies,
    commonValues: countCopies(structure.copySets.filter(([size]) => size > largest)),
  }
}
