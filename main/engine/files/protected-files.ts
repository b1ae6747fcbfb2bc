// The files that no output may replace: the database, and those that data sets were read from.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { InputError } from '#core/base/errors'
import { addressesOf } from '#core/experiment/preset/source-files'
import type { DatasetReference } from '#core/experiment/preset/types'
import { isExample } from '#core/read/examples/addresses'
import { databaseOf, isSameFile, realPath } from './file-identity'
import { checkTarget } from './files'
import { filesOf } from './sources'

/** Its log and index too, and whether or not they exist yet. */
function protectDatabase(out: string, databasePath: string): void {
  if (isSameFile(out, databasePath) || databaseOf(realPath(out)) === realPath(databasePath)) {
    throw new InputError(`${out} is the database. Choose another file.`)
  }
}

function ownFileError(out: string): InputError {
  return new InputError(`${out} is a data set's own file. Choose another, so that it is kept.`)
}

/** The file itself, the archive around it, or one of its partitions. */
function isFileOf(address: string, out: string): boolean {
  try {
    return !isExample(address) && filesOf(address).some((file) => isSameFile(out, file))
  } catch {
    // What is out of reach cannot be replaced.
    return false
  }
}

/** `sources` are the files of a database's data sets. Those that a merge brought are not local. */
export function protectSources(out: string, sources: { path: string; isLocal: 0 | 1 }[]): void {
  if (!existsSync(out)) return
  const spellings = [resolve(out), realPath(out)]
  for (const { path, isLocal } of sources) {
    // On Windows even asking about a path that a merge brought can reach another machine.
    if (isLocal ? isFileOf(path, out) : spellings.includes(path)) throw ownFileError(out)
  }
}

/** Throws if writing `out` would replace one of these. With `inputs`, it must be writable too. */
export function checkOutput(
  out: string,
  {
    databasePath,
    source,
    inputs,
  }: { databasePath?: string; source?: DatasetReference; inputs?: string[] },
): void {
  if (databasePath !== undefined) protectDatabase(out, databasePath)
  if (source && addressesOf(source).some((address) => isFileOf(address, out)))
    throw ownFileError(out)
  if (inputs) checkTarget(out, inputs)
}
