import { runJob } from '#core/experiment/job/job'
import { jobDataAt } from './snapshot-cache'
import type { Handlers } from './catalogue'

export const jobTasks: Handlers<'job' | 'deriveCell'> = {
  job(input) {
    const data = jobDataAt(input)
    const start = performance.now()
    const result = runJob(data, input.job)
    return { ...result, seconds: (performance.now() - start) / 1000 }
  },
  async deriveCell({ databasePath, ...request }) {
    // Loaded when first asked for, since most runs have no cell large enough to come here.
    const [{ readStore }, { deriveCell }] = await Promise.all([
      import('#engine/store/store'),
      import('./derive-cell'),
    ])
    return readStore(databasePath, (store) => deriveCell(store, request))
  },
}
