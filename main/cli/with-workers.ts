import { poolLimits } from '#engine/pool/limits'
import { WorkerPool } from '#engine/pool/pool'
import { spawnThread } from './threads'

export async function withWorkers<T>(
  flags: { workers?: number; timeLimit?: number },
  work: (pool: WorkerPool) => Promise<T>,
): Promise<T> {
  const pool = new WorkerPool(spawnThread, poolLimits(flags))
  try {
    return await work(pool)
  } finally {
    pool.close()
  }
}
