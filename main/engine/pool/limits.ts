// How much of the machine the workers may take.
import { availableParallelism, totalmem } from 'node:os'
import { MOST_WORKERS } from '#core/api/library-types'
import type { DatasetSummary } from '#core/data/summary-types'
import { cgroupMemoryLimit } from './cgroup'

/** The rest is left to the window, the system and other programs. */
const MEMORY_SHARE = 0.7
const IDLE_WORKER_BYTES = 150e6
/** A job holds its data several times over: as stored, as a fold, resampled and encoded. */
const BYTES_PER_CELL = 100
/** Labels, weights, scores and indices, counted as further columns. */
const BOOKKEEPING_COLUMNS = 3

export interface PoolLimits {
  workers: number
  /** What the tasks under way may need between them. A task may always run alone. */
  bytes?: number
  /** For one attempt at one job. */
  jobSeconds?: number | null
}

/** A container or a cluster's scheduler may allow less than the machine has. */
function machineBytes(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity, cgroupMemoryLimit())
}

/** A number of workers that the user chose is obeyed. Otherwise cores and memory decide. */
export function poolLimits(
  { workers, timeLimit }: { workers?: number | null; timeLimit?: number | null },
  machine = { cores: availableParallelism(), bytes: machineBytes() },
): PoolLimits {
  if (workers) return { workers: Math.min(workers, MOST_WORKERS), jobSeconds: timeLimit }
  const bytes = MEMORY_SHARE * machine.bytes
  const fitting = Math.max(1, Math.floor(bytes / IDLE_WORKER_BYTES))
  return { workers: Math.min(machine.cores, fitting, MOST_WORKERS), bytes, jobSeconds: timeLimit }
}

/** About the most that a worker needs to train on this data set. */
export function trainingBytes({ rows, features, classes }: DatasetSummary): number {
  const columns = features + classes.length + BOOKKEEPING_COLUMNS
  return IDLE_WORKER_BYTES + rows * columns * BYTES_PER_CELL
}
