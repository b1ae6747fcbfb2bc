// The files that no output may replace: the database, and those that data sets were read from.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { InputError } from '#core/base/errors'
import { addressesOf } from '#core/experiment/preset/source-files'
import type { DatasetReference } from '#core/experiment/preset/types'
import { databaseOf, isSameFile, realPath } from './file-identity'
import { filesOf, isExample } from './sources'
import type { Store } from '#engine/store/store'

/** Its log and index too, and whether or not they exist yet. */
export function protectDatabase(out: string, databasePath: string): void {
  if (isSameFile(out, databasePath) || databaseOf(realPath(out)) === realPath(databasePath)) {
    throw new InputError(`${out} is the database. Choose another file.`)
  }
}

function ownFileError(out: string): InputError {
  return new InputError(`${out} is a data set's own file. Choose another, so that it is kept.`)
}

function isFileOf(address: string, out: string): boolean {
  try {
    return !isExample(address) && filesOf(address).some((file) => isSameFile(out, file))
  } catch {
    // What is out of reach cannot be replaced.
    return false
  }
}

/** The data set's file and test file, the archives around them, or its partitions. */
export function protectSource(out: string, source: DatasetReference): void {
  if (addressesOf(source).some((address) => isFileOf(address, out))) throw ownFileError(out)
}

/** The store's own file, and those of all its data sets. */
export function protectStored(out: string, store: Store): void {
  protectDatabase(out, store.path)
  if (!existsSync(out)) return
  const spellings = [resolve(out), realPath(out)]
  for (const { path, isLocal } of store.stamps.sources()) {
    // On Windows even asking about a path that a merge brought can reach another machine.
    if (isLocal ? isFileOf(path, out) : spellings.includes(path)) throw ownFileError(out)
  }
}
