// What the values of new rows say about whether the model suits them.
import type { Doubt, Finding } from '#core/base/findings/finding'
import { areEqual, sum } from '#core/base/math'
import { accepted } from '#core/data/answers'
import { formOf, type Column, type NumericColumn } from '#core/data/columns'
import { ListedColumn } from '#core/data/listed-column'
import type { ReadOptions } from '#core/data/options'
import type { Outcomes } from '#core/data/roles/roles'
import { columnFinder } from '#core/read/column-choice'
import type { NumericModelColumn, TrainingRange } from '../card'
import { distributionOf, type Distribution } from '../distribution'
import type { SavedModel } from '../model-file'
import { driftOf } from './drift'
import { columnsOutsideRange, isDoubtful, rangeOf } from './ranges'

type RangeOutcomes = Pick<Outcomes, 'doubts' | 'cautions'>

export interface Review extends RangeOutcomes {
  /** Null where the model remembers no distributions. */
  drift: Finding<'column-drifted'>[] | null
}

const endsOf = ({ min, max }: TrainingRange): { min: number; max: number } => ({ min, max })

function rangeOutcomes(
  { card }: SavedModel,
  features: Column[],
  options: ReadOptions,
): RangeOutcomes {
  const outcomes: RangeOutcomes = { doubts: [], cautions: [] }
  const find = columnFinder(
    'The model',
    card.columns.map(({ name }) => name),
  )
  const kept = new Set(options.keep?.map((reference) => find('keep', reference)))
  for (const stranger of columnsOutsideRange(card.columns, features)) {
    const { at, range } = stranger
    const column = card.columns[at] as NumericModelColumn
    const finding: Finding = {
      code: 'outside-range',
      column: column.name,
      ...formOf(column),
      trained: endsOf(range),
      found: endsOf(rangeOf(features[at] as NumericColumn) ?? range),
    }
    const doubt: Doubt = { ...finding, answers: [{ keep: [column.name] }] }
    if (!isDoubtful(stranger) || kept.has(at)) outcomes.cautions.push(finding)
    else if (options.acceptDoubts) outcomes.cautions.push(accepted(doubt))
    else outcomes.doubts.push(doubt)
  }
  return outcomes
}

function areTrainingRows({ card, background }: SavedModel, features: Column[]): boolean {
  if (features[0].values.length !== sum(card.classes.map(({ count }) => count))) return false
  const read = ListedColumn.reader()
  function isAsTrained(trained: Distribution, at: number): boolean {
    const { values, counts } = distributionOf(read(features[at]))
    return areEqual(values, trained.values) && areEqual(counts, trained.counts)
  }
  return background?.distributions.every(isAsTrained) ?? false
}

export function reviewRows(saved: SavedModel, features: Column[], options: ReadOptions): Review {
  const { card, background } = saved
  const outcomes = rangeOutcomes(saved, features, options)
  if (areTrainingRows(saved, features)) outcomes.cautions.push({ code: 'training-rows-scored' })
  return {
    ...outcomes,
    drift: background && driftOf(card.columns, background.distributions, features),
  }
}
