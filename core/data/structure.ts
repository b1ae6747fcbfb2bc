// What ties a data set's rows together, in a few numbers, so that folds can be planned and
// described without the rows.
import { hashArrays } from '#core/base/hash'
import { copySets } from './copies'
import { countGroups, groupTable, oneRowOfEachGroup } from './groups'
import { classCounts } from './rows'
import { splitAt } from './splitters/splitter'
import type { StudyRows } from './study-rows'
import { takeInts } from './columns'

/** Folds that came with the data. Rows are counted over all of them. */
export interface GivenFolds {
  source: 'published' | 'test-file' | 'fold-column'
  folds: number
  repeats: number
  /** In the first repeat. */
  testedByClass: number[]
  testRows: number
  /** The test rows that have a copy, a row of their group or a later row among their training rows. */
  leaks: { copies: number; groups: number; times: number }
}

export interface Structure {
  /**
   * Each size that a set of copies has, with the number of such sets. Empty where equal rows are
   * chance repeats, or where the groups keep them together anyway.
   */
  copySets: [size: number, sets: number][]
  groups: { count: number; byClass: number[] } | null
  /** `missing` counts the rows that have no time. */
  times: { count: number; missing: number } | null
  givenFolds: GivenFolds | null
  /** Of all that the roles change in the rows. Null where they change nothing. */
  hash: string | null
}

function sharedRows(
  groups: Int32Array | null | undefined,
  training: Int32Array,
  test: Int32Array,
): number {
  if (!groups) return 0
  const isTrainedOn = groupTable(groups)
  for (const row of training) isTrainedOn[groups[row]] = 1
  return test.reduce((count, row) => count + isTrainedOn[groups[row]], 0)
}

function earlierRows(
  times: Float64Array | undefined,
  training: Int32Array,
  test: Int32Array,
): number {
  if (!times) return 0
  const latest = training.reduce((most, row) => (times[row] > most ? times[row] : most), -Infinity)
  return test.reduce((count, row) => count + Number(times[row] < latest), 0)
}

function describeGivenFolds(
  { partitions, groups, times, labels, classes }: StudyRows,
  copies: Int32Array | null,
  source: GivenFolds['source'],
): GivenFolds | null {
  if (!partitions) return null
  const folds = partitions[0].reduce((most, fold) => Math.max(most, fold), 0)
  const leaks = { copies: 0, groups: 0, times: 0 }
  let testRows = 0
  for (const assigned of partitions) {
    for (let fold = 1; fold <= folds; fold++) {
      const { training, test } = splitAt(assigned, fold)
      testRows += test.length
      leaks.copies += sharedRows(copies, training, test)
      leaks.groups += sharedRows(groups, training, test)
      leaks.times += earlierRows(times, training, test)
    }
  }
  const tested = takeInts(labels, splitAt(partitions[0], 0).training)
  const testedByClass = classCounts({ labels: tested, classes })
  return { source, folds, repeats: partitions.length, testedByClass, testRows, leaks }
}

function describeTimes(times: Float64Array): Structure['times'] {
  const known = times.filter((time) => !Number.isNaN(time)).sort()
  const count = known.reduce((all, time, at) => all + Number(time !== known[at - 1]), 0)
  return { count, missing: times.length - known.length }
}

/** `setAside` holds the positions of the stored columns that are no inputs. */
export function describeStructure(
  rows: StudyRows,
  copies: Int32Array | null,
  source: GivenFolds['source'],
  setAside: number[],
): Structure {
  const { groups, times, partitions } = rows
  const fromColumn = source === 'fold-column' ? partitions?.[0] : undefined
  // A missing number has several bit patterns.
  const parts = [groups, times?.map((time) => (Number.isNaN(time) ? Infinity : time)), fromColumn]
  const liesWithinGroups = groups && copies?.every((first, row) => groups[first] === groups[row])
  const isChanged = setAside.length > 0 || parts.some(Boolean)
  return {
    copySets: copySets(liesWithinGroups ? null : copies),
    groups: groups
      ? {
          count: countGroups(groups),
          byClass: oneRowOfEachGroup(rows, groups).map(({ length }) => length),
        }
      : null,
    times: times ? describeTimes(times) : null,
    givenFolds: describeGivenFolds(rows, copies, source),
    hash: isChanged
      ? hashArrays([Int32Array.from(setAside), ...parts.map((part) => part ?? new Int32Array())])
      : null,
  }
}
