// The notes and cautions that follow from splitting one data set in one way.
import type { Finding } from '#core/base/findings/finding'
import { sum } from '#core/base/math'
import type { DatasetSummary } from '#core/data/summary-types'
import type { Validation } from '../preset/types'
import type { Cell, ExperimentResults } from '../results/types'
import { validationKind } from '../validation/catalogue'
import { schemeOn, type Scheme } from './scheme'

/** With fewer, one row moves a class's recall by more than a tenth. */
const FEWEST_TESTED = 10

const when = (holds: unknown, finding: Finding): Finding[] => (holds ? [finding] : [])

/** The data set's own notes, and what was done about its folds. */
export function notesUnder(asked: Validation, summary: DatasetSummary): Finding[] {
  const { validation, given, copies, commonValues, repeats, distinctRepeats } = schemeOn(
    asked,
    summary,
  )
  const isDrawn = validation.kind !== 'predefined'
  return [
    ...summary.notes,
    ...(given && given.source !== 'published' && asked.kind !== 'predefined'
      ? [{ code: 'given-folds-used', source: given.source } as const]
      : []),
    ...when(isDrawn && validation.duplicates === 'together', {
      code: 'copies-together',
      ...copies,
    }),
    ...when(isDrawn && asked.duplicates === 'together' && commonValues.sets > 0, {
      code: 'common-values',
      rows: commonValues.rows,
    }),
    ...when(distinctRepeats < repeats, { code: 'repeats-share-folds' }),
  ]
}

function leakCautions({ validation, given, group, time, copies }: Scheme): Finding[] {
  if (!given) {
    return when(validation.duplicates === 'split' && copies.sets > 0, {
      code: 'copies-split',
      ...copies,
    })
  }
  const { leaks, testRows } = given
  return [
    ...when(leaks.copies, { code: 'given-folds-copies', rows: leaks.copies, testRows }),
    ...when(leaks.groups, {
      code: 'given-folds-groups',
      rows: leaks.groups,
      testRows,
      column: group?.column ?? '',
    }),
    ...when(leaks.times, {
      code: 'given-folds-times',
      rows: leaks.times,
      testRows,
      column: time ?? '',
    }),
  ]
}

/** Before a run, and for any data but a time series, near enough to what the folds will test. */
function expectedTests({ validation, given }: Scheme, { classes }: DatasetSummary): number[] {
  const share = validationKind(validation).testedShare?.(validation) ?? 1
  return given?.testedByClass ?? classes.map(({ count }) => Math.round(count * share))
}

function smallTestCautions(scheme: Scheme, summary: DatasetSummary, tested: number[]): Finding[] {
  const { validation } = scheme
  const share = validationKind(validation).testedShare?.(validation) ?? 1
  const counts = summary.classes.map(({ label }, at) => {
    const groups = Math.ceil((summary.structure.groups?.byClass[at] ?? Infinity) * share)
    return { label, count: Math.min(tested[at], groups), isGrouped: groups < tested[at] }
  })
  const least = counts.reduce((a, b) => (b.count <= a.count ? b : a))
  return when(least.count < FEWEST_TESTED, { code: 'small-test-set', ...least })
}

/** `tested` counts each class's rows that one repeat tests. */
export function cautionsUnder(
  asked: Validation,
  summary: DatasetSummary,
  tested?: number[],
): Finding[] {
  const scheme = schemeOn(asked, summary)
  const untimed = scheme.given ? 0 : (summary.structure.times?.missing ?? 0)
  return [
    ...summary.cautions,
    ...leakCautions(scheme),
    ...when(untimed > 0, { code: 'rows-without-time', rows: untimed }),
    ...smallTestCautions(scheme, summary, tested ?? expectedTests(scheme, summary)),
  ]
}

function testedIn({ folds }: Cell): number[] {
  const confusions = folds.flatMap((fold) =>
    fold.status === 'done' && fold.repeat === 1 ? [fold.assessment.confusion] : [],
  )
  return confusions[0].map((_, label) => sum(confusions.map((counts) => sum(counts[label]))))
}

/** All that must be shown with anything that is made from this data set's results. */
export function cautionsOn(
  { preset, datasets, cells }: Pick<ExperimentResults, 'preset' | 'datasets' | 'cells'>,
  dataset: number,
): Finding[] {
  const done = cells.find((cell) => cell.dataset === dataset && cell.status === 'done')
  return cautionsUnder(preset.validation, datasets[dataset].summary, done && testedIn(done))
}
