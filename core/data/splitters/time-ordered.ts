import { indices } from '#core/base/math'
import { groupTable } from '../groups'
import type { SplitSize, Splitter } from './splitter'

interface DistinctTimes {
  /** The different times, ascending. */
  times: number[]
  /** How many rows are earlier than each. */
  rowsBefore: number[]
  rows: number
}

function distinctTimes(all: Float64Array): DistinctTimes {
  const known = all.filter((time) => !Number.isNaN(time)).sort()
  const distinct: DistinctTimes = { times: [], rowsBefore: [], rows: known.length }
  known.forEach((time, at) => {
    if (time === known[at - 1]) return
    distinct.times.push(time)
    distinct.rowsBefore.push(at)
  })
  return distinct
}

/** How many rows should precede each test block. The first block only trains, and takes the rest. */
function wantedStarts(rows: number, size: SplitSize): number[] {
  if ('testShare' in size) return [rows - Math.round(rows * size.testShare)]
  const block = Math.max(1, Math.floor(rows / (size.folds + 1)))
  return Array.from({ length: size.folds }, (_, fold) => rows - (size.folds - fold) * block)
}

/** The time at which each test block starts: the nearest that leaves one for each later block. */
function blockStarts({ times, rowsBefore, rows }: DistinctTimes, size: SplitSize): number[] {
  let at = 0
  return wantedStarts(rows, size).map((wanted, fold, { length }) => {
    const last = times.length - (length - fold)
    const distance = (moment: number): number => Math.abs(rowsBefore[moment] - wanted)
    at++
    while (at < last && distance(at + 1) <= distance(at)) at++
    return times[at] ?? Infinity
  })
}

/**
 * Tests later blocks of rows, each with a model that is fitted on all earlier rows.
 * Equal times are never parted.
 */
export const timeOrdered: Splitter = {
  suits: ({ times }) => times !== undefined,
  mostFolds: ({ times }) => (times ? Math.max(0, distinctTimes(times).times.length - 1) : 0),
  draw(data, size) {
    const { groups } = data
    const times = data.times as Float64Array
    const starts = blockStarts(distinctTimes(times), size)
    return (fold) => {
      const [start, end = Infinity] = starts.slice(fold - 1)
      const rows = indices(times.length)
      const test = rows.filter((row) => times[row] >= start && times[row] < end)
      const earlier = rows.filter((row) => times[row] < start)
      if (!groups) return { training: earlier, test }
      // A group cannot stay in one block, so its earlier rows are not trained on while it is tested.
      const isTested = groupTable(groups)
      for (const row of test) isTested[groups[row]] = 1
      return { training: earlier.filter((row) => !isTested[groups[row]]), test }
    }
  },
}
