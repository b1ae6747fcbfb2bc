// The two ends of a worker's channel. The app fills them with utility processes and the command
// line with threads, so that both share one pool and one scheduler.
import type { Outcome } from '#core/base/errors'
import type { TaskKind } from '#engine/tasks/catalogue'
import type { Interim } from '#engine/tasks/context'

export interface TaskMessage {
  kind: TaskKind
  input: unknown
  databasePath: string
}

export type WorkerMessage = Interim | { outcome: Outcome<unknown> }

export interface WorkerEvents {
  onMessage(message: unknown): void
  /** The worker is gone, for whatever reason. It may be called more than once. */
  onExit(cause: string): void
}

export interface WorkerHandle {
  post(message: unknown): void
  kill(): void
  /** The worker's process, once it has one of its own. */
  pid(): number | null
  /** The processor time that it has used, or null if unknown. It may never answer if it hangs. */
  cpuSeconds?(): Promise<number | null>
}

export type SpawnWorker = (events: WorkerEvents) => WorkerHandle

/** The worker's own end. */
export interface ParentPort {
  post(message: unknown): void
  listen(onMessage: (message: unknown) => void): void
}
