import { computed, type ComputedRef } from 'vue'
import type { ExperimentResults } from '#core/experiment/results/types'
import { attempt } from '../../stores/problems'

/**
 * An answer that takes training, and so is fetched only on request. It is shown just for the
 * request, and the finished cells, that it was made for.
 */
export function useRerun<Request extends { dataset: number }, Answer>(
  results: () => ExperimentResults,
  request: () => Request,
  ask: (request: Request) => Promise<Answer | null>,
  answers: Map<string, Answer>,
): { answer: ComputedRef<Answer | undefined>; start(): Promise<unknown> } {
  const key = computed(() => {
    const { cells, entry } = results()
    const asked = request()
    const done = cells.filter(
      ({ dataset, status }) => dataset === asked.dataset && status === 'done',
    )
    return JSON.stringify([entry.createdAt, asked, done.map(({ method }) => method)])
  })
  return {
    answer: computed(() => answers.get(key.value)),
    start: () =>
      attempt(async () => {
        const askedAs = key.value
        const answer = await ask(request())
        if (answer !== null) answers.set(askedAs, answer)
      }),
  }
}
