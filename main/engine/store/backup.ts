import { rmSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { InputError, toProblem } from '#core/base/errors'
import { freeName, renamePatiently } from '#engine/files/files'
import { isDamage } from './faults'

/** Copies the database, with what its log holds, into one file beside it. Answers that file's path. */
export function backUp(path: string, version: number): string {
  const backup = freeName(`${path}.version-${version}.backup`)
  const draft = `${backup}.part`
  // A connection of its own, since the caller's holds the write lock in a transaction.
  const source = new Sqlite(path, { readonly: true })
  try {
    rmSync(draft, { force: true })
    source.pragma('synchronous = FULL')
    source.prepare('VACUUM INTO ?').run(draft)
    renamePatiently(draft, backup)
    return backup
  } catch (error) {
    if (isDamage(error)) throw error
    throw new InputError(
      `${path} is from an earlier Ballast, and is backed up before it is updated. Cannot write ${backup} (${toProblem(error).message}): the disk may be full. The database is unchanged.`,
    )
  } finally {
    source.close()
    for (const end of ['', '-journal']) rmSync(draft + end, { force: true })
  }
}
