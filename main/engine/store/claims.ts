// What each process is working on, so that no other deletes it meanwhile.
import { randomUUID } from 'node:crypto'
import { uptime } from 'node:os'
import { birthMark, processExists, startTime } from '#engine/files/processes'
import { inTransaction, type Database } from './database'

/** A snapshot by its hash, or an experiment by its number. */
type Item = string | number

interface Claim {
  /** A random name, and after a space the process's birth mark, where it has one. */
  owner: string
  pid: number
  claimed_at: number
}

/** Both times are rounded, and the clock may have been corrected between them. */
const SLACK_SECONDS = 5

const markOf = ({ owner }: Claim): string | undefined => owner.split(' ').at(1)

/**
 * Quick, and without a birth mark it can take another process for the claim's. A log is shared
 * through memory, so every process that uses a database is on this machine.
 */
function seemsLive(claim: Claim): boolean {
  if (!processExists(claim.pid)) return false
  const mark = markOf(claim)
  const found = mark && birthMark(claim.pid)
  return found ? found === mark : claim.claimed_at >= Date.now() / 1000 - uptime()
}

/** A claim ends with its process, so one that is killed blocks nothing. */
export class Claims {
  private readonly own = new Set<Item>()
  /** By owner, since it is slow to find out. */
  private readonly isClaimant = new Map<string, boolean>()
  private name?: string

  constructor(private readonly database: Database) {}

  private get owner(): string {
    return (this.name ??= [randomUUID(), birthMark(process.pid)].filter(Boolean).join(' '))
  }

  take(item: Item): void {
    if (this.own.has(item)) return
    inTransaction(this.database, () => {
      this.forgetDead()
      this.database
        .prepare('INSERT OR REPLACE INTO claims VALUES (?, ?, ?, unixepoch())')
        .run(String(item), this.owner, process.pid)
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
          .run(String(item), this.owner),
      )
    } catch {
      this.own.add(item)
    }
  }

  dropAll(): void {
    for (const item of [...this.own]) this.drop(item)
  }

  /** The id of another process that is working on the item. */
  otherHolder(item: Item): number | undefined {
    return this.database
      .prepare<[string, string], Claim>('SELECT * FROM claims WHERE item = ? AND owner != ?')
      .all(String(item), this.owner)
      .find((claim) => this.isLive(claim))?.pid
  }

  /** How many other processes hold claims. One that is killed commits nothing, but this falls. */
  liveCount(): number {
    return this.others().filter(seemsLive).length
  }

  /** A process that began after the claim was made has only inherited its id. */
  private isLive(claim: Claim): boolean {
    if (!seemsLive(claim)) return false
    if (markOf(claim) !== undefined) return true
    const { owner, pid, claimed_at: claimedAt } = claim
    const verdict = this.isClaimant.get(owner) ?? (startTime(pid) ?? 0) <= claimedAt + SLACK_SECONDS
    this.isClaimant.set(owner, verdict)
    return verdict
  }

  private others(): Claim[] {
    return this.database
      .prepare<[string], Claim>(
        'SELECT owner, pid, max(claimed_at) AS claimed_at FROM claims WHERE owner != ? GROUP BY owner',
      )
      .all(this.owner)
  }

  private forgetDead(): void {
    const forget = this.database.prepare('DELETE FROM claims WHERE owner = ?')
    for (const other of this.others()) if (!seemsLive(other)) forget.run(other.owner)
  }
}
