// What each process is working on, so that no other deletes it meanwhile.
import { inTransaction, withoutWaiting, type Database } from './database'
import { ProcessLocks, type ProcessLock } from './process-lock'

/** A snapshot by its hash, or an experiment by its number. */
type Item = string | number

/** A claim counts only while its owner's lock is held, so a killed process blocks nothing. */
export class Claims {
  private readonly own = new Set<Item>()
  private lock?: ProcessLock

  /** Unless the database `isShared`, nothing is claimed and no lock file is made. */
  constructor(
    private readonly database: Database,
    private readonly isShared: boolean,
  ) {}

  private get locks(): ProcessLocks {
    // SQLite's name for the file has links resolved, so every process finds the same locks.
    const file = this.database.prepare<[], string>('SELECT file FROM pragma_database_list')
    return new ProcessLocks(file.pluck().get() as string)
  }

  take(item: Item): void {
    if (!this.isShared || this.own.has(item)) return
    inTransaction(this.database, () => {
      // Under the write lock, or another process could find the new file unlocked and remove it.
      this.lock ??= this.locks.acquire()
      this.database
        .prepare('INSERT OR REPLACE INTO claims VALUES (?, ?, ?)')
        .run(String(item), this.lock.id, process.pid)
    })
    this.own.add(item)
  }

  /** Never throws: on a full disk the claim stays, and ends with the process. */
  drop(item: Item): void {
    if (!this.own.delete(item)) return
    try {
      inTransaction(this.database, () =>
        this.database
          .prepare('DELETE FROM claims WHERE item = ? AND owner = ?')
          .run(String(item), this.lock?.id),
      )
    } catch {
      this.own.add(item)
    }
  }

  /** The id of another process that is working on the item. */
  otherHolder(item: Item): number | undefined {
    return this.database
      .prepare<[string], { owner: number; pid: number }>('SELECT * FROM claims WHERE item = ?')
      .all(String(item))
      .find(({ owner }) => this.isLiveOther(owner))?.pid
  }

  /** How many other processes hold claims. One that is killed commits nothing, but this falls. */
  liveCount(): number {
    return this.owners().filter((owner) => this.isLiveOther(owner)).length
  }

  /** Ends this process's claims, which needs no write, and clears up after all that have ended. */
  close(): void {
    this.lock?.release()
    this.lock = undefined
    this.own.clear()
    if (!this.isShared) return
    try {
      withoutWaiting(this.database, () => this.removeEnded())
    } catch {
      // The database is busy, full or read-only. The next process to close it clears up.
    }
  }

  private removeEnded(): void {
    const { locks } = this
    const forget = this.database.prepare('DELETE FROM claims WHERE owner = ?')
    for (const owner of this.owners()) if (!locks.isHeld(owner)) forget.run(owner)
    for (const id of locks.stale()) locks.remove(id)
  }

  private owners(): number[] {
    return this.database.prepare<[], number>('SELECT DISTINCT owner FROM claims').pluck().all()
  }

  private isLiveOther(owner: number): boolean {
    return owner !== this.lock?.id && this.locks.isHeld(owner)
  }
}
