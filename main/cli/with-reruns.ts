import { Reruns } from '#engine/services/experiments/reruns'
import { BackgroundTasks } from '#engine/pool/background-tasks'
import type { Store } from '#engine/store/store'
import { drawTask } from './progress-bar'
import { withWorkers } from './with-workers'

export function withReruns<T>(
  store: Store,
  flags: { workers?: number },
  work: (reruns: Reruns) => Promise<T | null>,
): Promise<T> {
  return withWorkers(flags, async (pool) => {
    const answer = await work(new Reruns(store, new BackgroundTasks(pool, drawTask)))
    if (answer === null) throw new Error('The work was cancelled.')
    return answer
  })
}
