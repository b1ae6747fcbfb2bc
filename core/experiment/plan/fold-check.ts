// Whether a data set can fill its folds.
import type { Finding } from '#core/base/findings/finding'
import { counted, quoted } from '#core/base/text'
import type { Worded } from '#core/base/voice'
import type { DatasetSummary } from '#core/data/summary-types'
import type { Scheme } from './scheme'

function whyNotInTime({ folds, time }: Scheme, { structure }: DatasetSummary): string | undefined {
  const times = structure.times?.count ?? 0
  if (times > folds) return undefined
  const wayOut =
    times > 2
      ? `Use at most ${times - 1} folds.`
      : times === 2
        ? 'Use a hold-out.'
        : 'Choose another time column.'
  return `the time column ${quoted(time ?? '')} has ${counted(times, 'different value')}. Each fold needs one to test, and the first needs an earlier one to train on. ${wayOut}`
}

function whyNotInGroups({ folds, group }: Scheme, summary: DatasetSummary): Worded | undefined {
  const { groups } = summary.structure
  if (!group || !groups) return undefined
  const column = quoted(group.column)
  const lone = summary.classes.find((_, at) => groups.byClass[at] < 2)
  let cause: string
  if (groups.count < Math.max(folds, 2)) {
    const wayOut = groups.count > 1 ? `Use at most ${groups.count} folds` : 'Choose another column'
    cause = `there are too few groups: ${column} makes ${groups.count}, and ${folds > 1 ? `${folds} folds need ${folds}` : 'a hold-out needs 2'}. ${wayOut}`
  } else if (lone && summary.classes.length === 2) {
    cause = `there are too few groups: all rows of the class ${quoted(lone.label)} are in one group of ${column}, so that class cannot be both learned and tested. Add more groups`
  } else return undefined
  return (voice) => `${cause}, or use ${voice.option('group', 'none')} if the rows are independent.`
}

export function whyItCannotBeSplit(scheme: Scheme, summary: DatasetSummary): Worded | undefined {
  const { validation, folds, given, time, copies } = scheme
  if (validation.kind === 'predefined') {
    if (given) return undefined
    return (voice) =>
      `it has no published partitions. Open KEEL's k-fold zip or folder, use ${voice.option('test')} or ${voice.option('fold')}, or choose stratified validation.`
  }
  if (time !== null) return whyNotInTime(scheme, summary)
  const needed = folds > 1 ? folds : 3
  const isJoined = validation.duplicates === 'together'
  const rows = summary.rows - (isJoined ? copies.rows - copies.sets : 0)
  const tooFew = `${counted(rows, isJoined ? 'different row' : 'row')} cannot fill the folds, which need at least ${needed}. Use fewer folds.`
  return whyNotInGroups(scheme, summary) ?? (rows < needed ? tooFew : undefined)
}

/** The classes that some test folds must lack. */
export function scarcityWarnings(
  { folds }: Scheme,
  { classes, structure }: DatasetSummary,
): Finding[] {
  return classes.flatMap(({ label, count: rows }, at): Finding[] => {
    const count = structure.groups?.byClass[at] ?? rows
    const isPooled = classes.length > 2
    return count < folds
      ? [{ code: 'class-scarce', label, count, isGrouped: count < rows, folds, isPooled }]
      : []
  })
}
