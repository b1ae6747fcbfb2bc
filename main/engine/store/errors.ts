// What SQLite's refusals mean for the user.
import { existsSync, writeFileSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { InputError } from '#core/base/errors'

const NO_ROOM = 'Free some space and try again. What was stored before is kept'

/** By the start of SQLite's code. A quota or a limit on size reaches it as a write that failed. */
const CAUSES: [code: RegExp, cause: string][] = [
  [/^SQLITE_FULL/, `the disk is full. ${NO_ROOM}`],
  [
    /^SQLITE_IOERR_(WRITE|SHMSIZE|SHMOPEN|FSYNC|TRUNCATE)/,
    `the disk is full, over its quota or failing. ${NO_ROOM}`,
  ],
  [/^SQLITE_IOERR/, 'the disk did not answer. Check that it is connected'],
  [
    /^SQLITE_(READONLY|CANTOPEN|PERM)/,
    'it or its folder is read-only or out of reach. Copy it to a folder that you can write to, or choose another with --db',
  ],
  [/^SQLITE_BUSY/, 'another program keeps it locked. Try again when that has finished'],
]

export function isDamage(error: unknown): error is Error {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code)
}

/** This file tells every process to stop writing, and the next to start to check the database. */
export function suspectFlagPath(path: string): string {
  return `${path}-suspect`
}

export function isSuspect(path: string): boolean {
  return existsSync(suspectFlagPath(path))
}

export function damageError(path: string): InputError {
  return new InputError(
    `The database ${path} is damaged, so nothing more is stored in it. Start Ballast again: it will keep this one aside and begin a new one.`,
  )
}

function markSuspect(path: string): void {
  try {
    writeFileSync(suspectFlagPath(path), '')
  } catch {
    // Where this cannot be written, neither can the database.
  }
}

export function causeOf(error: unknown): string | undefined {
  if (!(error instanceof Sqlite.SqliteError)) return undefined
  return CAUSES.find(([code]) => code.test(error.code))?.[1]
}

/** The error to throw in place of one from the database at `path`. */
export function toUserError(error: unknown, path: string): unknown {
  if (isDamage(error)) {
    markSuspect(path)
    return damageError(path)
  }
  const cause = causeOf(error)
  return cause ? new InputError(`Cannot use the database ${path}: ${cause}.`) : error
}

/** Any query can meet a full disk or a bad page, so each of the part's methods explains them. */
export function withUserErrors<Part extends object>(part: Part, path: string): Part {
  const fail = (error: unknown): never => {
    throw toUserError(error, path)
  }
  return new Proxy(part, {
    get(target, name) {
      const member = Reflect.get(target, name)
      if (typeof member !== 'function') return member
      return (...args: unknown[]) => {
        try {
          const answer: unknown = member.apply(target, args)
          return answer instanceof Promise ? answer.catch(fail) : answer
        } catch (error) {
          return fail(error)
        }
      }
    },
  })
}
