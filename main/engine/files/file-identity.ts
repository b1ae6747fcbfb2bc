// Which file a path means, found out without opening it.
import * as fs from 'node:fs'
import { resolve } from 'node:path'
import { InputError } from '#core/base/errors'

/** The database whose log, index or process lock has this name, or else the name itself. */
export function databaseOf(name: string): string {
  return name.replace(/-(wal|shm|lock-\d+)$/, '')
}

/** With links followed, for a file that need not exist. */
export function realPath(path: string): string {
  try {
    return fs.realpathSync.native(path)
  } catch {
    return resolve(path)
  }
}

/** A database in use is told by SQLite's index beside it, since it must not itself be opened. */
export function hasIndex(name: string, isFile: (name: string) => boolean): boolean {
  const database = databaseOf(name)
  return isFile(`${database}-shm`) && isFile(database)
}

export function isOpenDatabase(path: string): boolean {
  return hasIndex(realPath(path), (file) => fs.existsSync(file) && fs.statSync(file).isFile())
}

/** Closing any descriptor of a file drops this process's locks on it, SQLite's included. */
export function refuseOpenDatabase(path: string): void {
  if (!isOpenDatabase(path)) return
  throw new InputError(`${path} belongs to a database that is in use. Choose another file.`)
}

/** Under any of its names: a link, another mount, or other capitals where the disk ignores them. */
export function isSameFile(a: string, b: string): boolean {
  if (!fs.existsSync(a) || !fs.existsSync(b)) return false
  const [first, second] = [a, b].map((path) => fs.statSync(path, { bigint: true }))
  // Some network drives number no file.
  if (first.ino === 0n) return realPath(a) === realPath(b)
  return first.dev === second.dev && first.ino === second.ino
}
