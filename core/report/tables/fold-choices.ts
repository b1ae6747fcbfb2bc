// What a method chose inside each training fold.
import { describeValue, type ParameterValue } from '#core/base/declaration'
import { capitalised, listed } from '#core/base/text'
import { parametersOf } from '#core/experiment/preset/addresses'
import type { Pipeline } from '#core/experiment/preset/types'
import type { FoldResult, ShownMethod } from '#core/experiment/results/types'
import { learnerOf } from '#core/experiment/preset/steps'
import { THRESHOLD_ADDRESS } from '#core/experiment/preset/sweep'

/** More distinct numbers than this are summed up by their range. */
const MOST_COUNTED = 4
/** Of longer choices, such as a blend, only the commonest is given. */
const LONGEST_LISTED = 30
const DIGITS = 4

/** One thing that was chosen. */
export interface FoldChoice {
  id: string
  label: string
  /** For each fold; null where it chose none. */
  values: (ParameterValue | null)[]
}

export function choosesThreshold({ learner, threshold }: Pipeline): boolean {
  return typeof threshold === 'object' || learnerOf(learner).decidesForItself === true
}

export function foldChoices(method: ShownMethod, folds: FoldResult[]): FoldChoice[] {
  if ('imported' in method) return []
  const labels = new Map(parametersOf(method).map(({ address, label }) => [address, label]))
  const made = folds.map((fold) => {
    if (fold.status !== 'done') return {}
    const { choices, threshold } = fold
    const hasThreshold = threshold !== undefined && choosesThreshold(method)
    return { ...choices, ...(hasThreshold && { [THRESHOLD_ADDRESS]: threshold }) }
  })
  return [...new Set(made.flatMap((own) => Object.keys(own)))].map((id) => ({
    id,
    label: labels.get(id) ?? capitalised(id),
    values: made.map((own: Record<string, ParameterValue>) => own[id] ?? null),
  }))
}

/** A tuned value in full, so that it can be typed into a preset. A threshold is rounded. */
export function choiceText(id: string, value: ParameterValue): string {
  if (id !== THRESHOLD_ADDRESS || typeof value !== 'number') return describeValue(value)
  if (value < 0) return 'below 0'
  const rounded = Number(value.toPrecision(DIGITS))
  // No score exceeds 1, so a threshold just below it must not be shown as 1.
  return rounded === 1 && value < 1 ? `1 − ${(1 - value).toPrecision(2)}` : String(rounded)
}

/** "γ: 2 (×3), 0 (×2)", or for many numbers "Threshold: 0.12 to 0.31". */
export function choiceSummary({ id, label, values }: FoldChoice): string {
  const made = values.filter((value) => value !== null)
  const counts = new Map<string, number>()
  for (const text of made.map((value) => choiceText(id, value))) {
    counts.set(text, (counts.get(text) ?? 0) + 1)
  }
  const isSpread = counts.size > (id === THRESHOLD_ADDRESS ? 1 : MOST_COUNTED)
  if (isSpread && made.every((value) => typeof value === 'number')) {
    const sorted = made.toSorted((a, b) => a - b)
    return `${label}: ${choiceText(id, sorted[0])} to ${choiceText(id, sorted[made.length - 1])}`
  }
  const commonest = [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([text, count]) => `${text} (×${count})`)
  const isWordy = commonest.some(({ length }) => length > LONGEST_LISTED)
  return `${label}: ${listed(commonest, isWordy ? 1 : MOST_COUNTED)}`
}
