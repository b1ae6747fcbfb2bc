// The folds of an experiment, as its jobs, its exports and its audits all draw them.
import { InputError } from '#core/base/errors'
import type { Random } from '#core/base/random'
import type { Worded } from '#core/base/voice'
import { findCopies, withoutCommonValues } from '#core/data/copies'
import { joinGroups } from '#core/data/groups'
import { classesByFirstRow, type LabelledRows } from '#core/data/rows'
import type { Split, Splits } from '#core/data/splitters/splitter'
import type { StudyRows } from '#core/data/study-rows'
import type { Validation } from '../preset/types'
import { validationKind } from '../validation/catalogue'

/**
 * What seeds know about the data: its classes' sizes, and nothing else. So swapping the positive
 * class keeps the folds, and no feature of a test row can reach a model by way of its seed.
 */
export function labelIdentity(data: LabelledRows): string {
  return classesByFirstRow(data)
    .map(({ length }) => length)
    .join(' ')
}

/** Makes each set of copies a part of one group, which every later split then keeps together. */
export function withCopiesGrouped<Rows extends LabelledRows>(
  data: Rows,
  validation: Validation,
): Rows {
  const all = validation.duplicates === 'split' ? null : findCopies(data)
  if (!all) return data
  const copies = withoutCommonValues(
    all,
    validationKind(validation).rowsInAFold(validation, all.length),
  )
  if (copies.every((first, row) => first === row)) return data
  return { ...data, groups: data.groups ? joinGroups(data.groups, copies) : copies }
}

function whyEmpty({ times, groups }: StudyRows, validation: Validation, { test }: Split): Worded {
  if (validation.kind === 'predefined' || !groups) {
    return 'This partition has no test rows or no training rows of the chosen classes.'
  }
  if (!times || test.length === 0) {
    return 'There are too few groups to fill the folds, since copies of a row join their groups into one. Use fewer folds.'
  }
  return (voice) =>
    `A fold has no row to train on, since every earlier row is of a group that it tests. To predict the future of known groups, use ${voice.option('group', 'none')}. To predict new groups, use ${voice.option('time', 'none')}.`
}

export function outerSplits(
  data: StudyRows,
  validation: Validation,
  repeat: number,
  random: Random,
): Splits {
  const splits = validationKind(validation).draw(data, validation, random, repeat)
  return (fold) => {
    const split = splits(fold)
    if (split.test.length > 0 && split.training.length > 0) return split
    throw new InputError(whyEmpty(data, validation, split))
  }
}
