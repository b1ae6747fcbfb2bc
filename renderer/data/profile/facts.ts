import { counted, listed, quoted } from '#core/base/text'
import type { DatasetSummary } from '#core/data/summary-types'
import type { Profile } from '#core/analysis/profile/types'
import { formatCount, formatShare, formatValue } from '../../format'

export interface Fact {
  name: string
  value: string
  /** A few words under the value. */
  detail: string
  help: string
}

function fisherFact({ fisherRatio, fisherInfinite, fisherColumn }: Profile): Fact {
  const value = fisherRatio === null ? '–' : formatValue(fisherRatio)
  return {
    name: 'Fisher’s ratio',
    value: fisherInfinite ? '∞' : value,
    detail: fisherColumn === null ? 'no column gives one' : `in ${quoted(fisherColumn)}`,
    help:
      '(μ₁ − μ₂)² / (σ₁² + σ₂²) of the minority against the rest, in the numeric column where it ' +
      'is largest. Near 0, no column parts the classes by itself. ∞ means that one gives the class away.',
  }
}

export function factsOf(profile: Profile, summary: DatasetSummary): Fact[] {
  const ofRows = (count: number): string => `${formatShare(count / summary.rows)} of rows`
  const { constantColumns, duplicateRows, conflictingRows } = profile
  return [
    {
      name: 'Imbalance ratio',
      value: summary.imbalanceRatio.toFixed(2),
      detail: `minority ${formatShare(profile.minorityRows / summary.rows)}`,
      help: 'The rows of the largest class over those of the smallest, counted from the rows as loaded.',
    },
    fisherFact(profile),
    {
      name: 'Duplicate rows',
      value: formatCount(duplicateRows),
      detail: ofRows(duplicateRows),
      help:
        'Rows whose inputs equal an earlier row’s, whatever their class. A copy can fall in the ' +
        'training fold while its twin is tested, which flatters a method.',
    },
    {
      name: 'Conflicting rows',
      value: formatCount(conflictingRows),
      detail: ofRows(conflictingRows),
      help: 'Rows whose inputs equal those of a row of another class. No method can get them all right.',
    },
    {
      name: 'Constant columns',
      value: formatCount(constantColumns.length),
      detail: listed(constantColumns.map(quoted)) || `of ${counted(summary.features, 'column')}`,
      help: 'Columns with at most one value, missing cells aside. They tell no row from another.',
    },
    {
      name: 'Missing cells',
      value: formatCount(profile.missingCells),
      detail: `in ${ofRows(profile.rowsWithMissingCells)}`,
      help: 'Input cells with no value. Where a method needs them filled, that is done from the training fold alone.',
    },
  ]
}
