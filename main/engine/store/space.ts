// Keeps the log small, and gives back the space of what was deleted in steps too short to wait for.
import { setTimeout } from 'node:timers/promises'
import { BUSY_MILLISECONDS, inTransaction, type Database } from './database'
import { toUserError, isSuspect } from './errors'

const STEP_MILLISECONDS = 10
/** A rest between steps lets calls in, and another process take the write lock. */
const REST_MILLISECONDS = 2
const KEYS_A_STEP = 500
const BYTES_A_STEP = 1024 * 1024
/** The log cannot be emptied while anyone reads. */
const LOG_ATTEMPTS = 20
const LOG_RETRY_MILLISECONDS = 100

/** Each yields the time to rest before it goes on. */
type Steps = Generator<number, void>

/** It looks for what nothing uses, so the next sweep finishes one that was cut short. */
export class Space {
  private sweeping?: Promise<void>
  private isRequested = false

  /** `dropChunk` deletes a piece of a snapshot that is gone, and answers whether there was one. */
  constructor(
    private readonly database: Database,
    private readonly dropChunk: () => boolean,
  ) {}

  /** Returns at once. */
  reclaim(): void {
    this.isRequested = true
    this.sweeping ??= this.sweep()
  }

  async reclaimed(): Promise<void> {
    await this.sweeping
  }

  /** The commit that takes the log past this size folds it into the file, and waits for the disk. */
  limitLog(bytes: number): void {
    this.database.pragma(`wal_autocheckpoint = ${this.pagesIn(bytes)}`)
  }

  /** Folds it in now, as far as readers allow. */
  foldLog(): void {
    try {
      if (!isSuspect(this.database.name)) this.database.pragma('wal_checkpoint(PASSIVE)')
    } catch (error) {
      // The log keeps what it holds, and the next write tells of any fault.
      toUserError(error, this.database.name)
    }
  }

  private pagesIn(bytes: number): number {
    return bytes / (this.database.pragma('page_size', { simple: true }) as number)
  }

  private async sweep(): Promise<void> {
    await setTimeout(REST_MILLISECONDS)
    try {
      while (this.isRequested && this.database.open) {
        this.isRequested = false
        for (const rest of this.steps()) {
          await setTimeout(rest)
          if (!this.database.open) return
        }
      }
    } catch (error) {
      // Nobody waits for this. Damage is marked, and the user's next write tells of any fault.
      toUserError(error, this.database.name)
    } finally {
      this.sweeping = undefined
    }
  }

  private *steps(): Steps {
    yield* this.dropJobs()
    while (this.dropChunk()) yield REST_MILLISECONDS
    yield* this.dropFreePages()
    yield* this.emptyLog()
  }

  private *dropJobs(): Steps {
    const keysAfter = this.database.prepare<[string], { key: string; used: number }>(
      `SELECT key, EXISTS (SELECT 1 FROM experiment_jobs WHERE job = key) AS used
       FROM jobs WHERE key > ? ORDER BY key LIMIT ${KEYS_A_STEP}`,
    )
    // Asked again under the lock, since a new experiment may have come to share the job.
    const drop = this.database.prepare(
      'DELETE FROM jobs WHERE key = ? AND NOT EXISTS (SELECT 1 FROM experiment_jobs WHERE job = key)',
    )
    let rows = keysAfter.all('')
    while (rows.length > 0) {
      const unused = rows.filter(({ used }) => !used).map(({ key }) => key)
      while (unused.length > 0) {
        inTransaction(this.database, () => {
          const end = performance.now() + STEP_MILLISECONDS
          do drop.run(unused.pop())
          while (unused.length > 0 && performance.now() < end)
        })
        yield REST_MILLISECONDS
      }
      yield REST_MILLISECONDS
      rows = keysAfter.all(rows[rows.length - 1].key)
    }
  }

  private *dropFreePages(): Steps {
    const free = (): number => this.database.pragma('freelist_count', { simple: true }) as number
    const pages = this.pagesIn(BYTES_A_STEP)
    for (let steps = Math.ceil(free() / pages); steps > 0; steps--) {
      inTransaction(this.database, () => this.database.exec(`PRAGMA incremental_vacuum(${pages})`))
      yield REST_MILLISECONDS
    }
  }

  /** The file is cut to its new length only when the log is folded into it. */
  private *emptyLog(): Steps {
    for (let attempt = 0; attempt < LOG_ATTEMPTS && !this.tryCheckpoint(); attempt++) {
      yield LOG_RETRY_MILLISECONDS
    }
  }

  private tryCheckpoint(): boolean {
    if (isSuspect(this.database.name)) return true
    this.database.pragma('busy_timeout = 0')
    try {
      return this.database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0
    } finally {
      this.database.pragma(`busy_timeout = ${BUSY_MILLISECONDS}`)
    }
  }
}
