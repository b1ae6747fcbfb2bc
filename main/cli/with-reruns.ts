import { Reruns } from '#engine/services/reruns'
import { Errands } from '#engine/services/errands'
import type { Store } from '#engine/store/store'
import { drawErrand } from './progress-bar'
import { withWorkers } from './with-workers'

export function withReruns<T>(
  store: Store,
  flags: { workers?: number },
  work: (reruns: Reruns) => Promise<T | null>,
): Promise<T> {
  return withWorkers(flags, async (pool) => {
    const answer = await work(new Reruns(store, new Errands(pool, drawErrand)))
    if (answer === null) throw new Error('The work was cancelled.')
    return answer
  })
}
