import { inQuotes, joinedByAnd, listed } from '#core/base/text'
import { learnerOf } from '#core/experiment/preset/steps'
import type { Method } from '#core/experiment/preset/types'
import type { Lens, ShownMethod } from '#core/experiment/results/types'
import { choosesThreshold } from './fold-choices'

const CHOSEN: [what: string, isChosenBy: (method: Method, lens: Lens) => unknown][] = [
  ['the model', ({ learner }) => learnerOf(learner).decidesForItself],
  ['parameters', ({ tune }) => tune],
  ['the calibration', ({ calibration }) => calibration],
  ['the threshold', (method, lens) => lens.threshold === undefined && choosesThreshold(method)],
]

/** Says which methods' results are not those of one fixed setting. Empty where all are. */
export function selectionNote(shown: ShownMethod[], lens: Lens = {}): string[] {
  const namesByChoice = new Map<string, string[]>()
  for (const method of shown) {
    if ('imported' in method) continue
    const chosen = CHOSEN.flatMap(([what, isChosenBy]) => (isChosenBy(method, lens) ? what : []))
    const words = joinedByAnd(chosen)
    if (words)
      namesByChoice.set(words, [...(namesByChoice.get(words) ?? []), inQuotes(method.name)])
  }
  const parts = Array.from(namesByChoice, ([words, names]) => `${words} of ${listed(names)}`)
  return parts.length > 0 ? [`Chosen inside each training fold: ${parts.join('; ')}.`] : []
}
