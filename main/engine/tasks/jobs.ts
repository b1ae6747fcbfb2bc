import { runJob, type Job } from '#core/experiment/job/job'
import type { JobResult } from '#core/experiment/results/types'
import type { TaskContext } from './context'
import { jobDataAt, type DatasetAddress } from './snapshot-cache'

export function run(input: DatasetAddress & { job: Job }, context: TaskContext): JobResult {
  const data = jobDataAt(input, context)
  const start = performance.now()
  const result = runJob(data, input.job)
  return { ...result, seconds: (performance.now() - start) / 1000 }
}
