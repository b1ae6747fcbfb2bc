import type { FitContext } from '#core/methods/fit-context'

export const MOST_DRAWS = 20

/** Repeats a random `attempt` while it gives nothing because its first tree was of no use. */
export function redrawing<Result>(
  attempt: () => Result | undefined,
  context: FitContext,
): Result | undefined {
  for (let draw = 1; draw <= MOST_DRAWS; draw++) {
    const result = attempt()
    if (result) return result
    if (draw === 1) {
      context.note({ code: 'first-tree-redrawn', draws: MOST_DRAWS })
    }
  }
  return undefined
}
