// Tells other processes that this one is alive. The lock is SQLite's own, on an empty file beside
// the database, so the system releases it however the process ends.
import { randomInt } from 'node:crypto'
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import Sqlite from 'better-sqlite3'

const ID_LIMIT = 10 ** 14

export interface ProcessLock {
  id: number
  release(): void
}

/** The locks of the processes that use one database. */
export class ProcessLocks {
  /** `files/file-identity.ts` knows these names, so that nothing else opens the files. */
  private readonly prefix: string

  constructor(databaseFile: string) {
    this.prefix = `${databaseFile}-lock-`
  }

  /** It writes no byte, so it needs no space on the disk. */
  acquire(): ProcessLock {
    const id = randomInt(ID_LIMIT)
    const file = new Sqlite(this.prefix + id)
    try {
      file.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    } catch (error) {
      file.close()
      throw error
    }
    const release = (): void => {
      file.close()
      this.remove(id)
    }
    return { id, release }
  }

  /** A file that cannot be read for any other reason counts as locked too, which loses no data. */
  isHeld(id: number): boolean {
    let file: Sqlite.Database | undefined
    try {
      file = new Sqlite(this.prefix + id, { readonly: true, timeout: 0 })
      file.pragma('user_version')
      return false
    } catch {
      return existsSync(this.prefix + id)
    } finally {
      file?.close()
    }
  }

  /** The locks whose files were left behind by processes that have ended. */
  stale(): number[] {
    const start = basename(this.prefix)
    return readdirSync(dirname(this.prefix))
      .filter((name) => name.startsWith(start))
      .map((name) => Number(name.slice(start.length)))
      .filter((id) => Number.isInteger(id) && !this.isHeld(id))
  }

  remove(id: number): void {
    try {
      rmSync(this.prefix + id, { force: true })
    } catch {
      // Windows keeps a file while another process is testing it. It is then stale, and goes later.
    }
  }
}
