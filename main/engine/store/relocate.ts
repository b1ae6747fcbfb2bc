// Moves the default database on Windows out of the roaming profile. The profiles may be on two
// volumes, so the files are copied, and an original is deleted only once its copy is found equal.
// A move that stops at any point therefore loses nothing, and the next start completes it.
import { createHash } from 'node:crypto'
import * as fs from 'node:fs'
import { basename, dirname } from 'node:path'
import type { StorageNotice } from '#core/api/library-types'
import { renamePatiently, withFile, writeAll } from '#engine/files/files'
import { suspectFlagPath } from './errors'

/** libuv's UV_FS_O_EXLOCK: Windows refuses if the file is open, and lets no one else open it. */
const EXCLUSIVE = 0x10000000
const CHUNK_BYTES = 1 << 20
/** The endings of the files that hold a database's state. SQLite makes `-shm` again from them. */
const STATE_ENDINGS = ['-wal', '-journal', suspectFlagPath('')]

function* chunksOf(file: number): Generator<Uint8Array> {
  const buffer = Buffer.alloc(CHUNK_BYTES)
  for (let size; (size = fs.readSync(file, buffer)) > 0;) yield buffer.subarray(0, size)
}

function withOpenFile<T>(path: string, flags: number, work: (file: number) => T): T {
  const file = withFile('read', path, () => fs.openSync(path, flags))
  try {
    return work(file)
  } finally {
    fs.closeSync(file)
  }
}

function checksum(path: string): string {
  const hash = createHash('sha256')
  withOpenFile(path, fs.constants.O_RDONLY, (file) => {
    for (const chunk of chunksOf(file)) hash.update(chunk)
  })
  return hash.digest('hex')
}

function isCopyOf(original: string, copy: string): boolean {
  const copySize = fs.statSync(copy, { throwIfNoEntry: false })?.size
  return copySize === fs.statSync(original).size && checksum(copy) === checksum(original)
}

function writeCopy(file: number, target: string): void {
  const draft = `${target}.part`
  withFile('write', target, () => {
    try {
      writeAll(draft, chunksOf(file), true)
      renamePatiently(draft, target)
    } finally {
      fs.rmSync(draft, { force: true })
    }
  })
}

function stateEndings(path: string): string[] {
  return STATE_ENDINGS.filter((ending) => fs.existsSync(path + ending))
}

/** Of the backups and damaged databases that are kept beside it. */
function backupEndings(path: string): string[] {
  const name = basename(path)
  return fs
    .readdirSync(dirname(path), { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.startsWith(`${name}.`))
    .map((entry) => entry.name.slice(name.length))
}

/** The database itself comes last, so it is whole as soon as it is there. */
function copyDatabase(from: string, to: string): void {
  withOpenFile(from, fs.constants.O_RDONLY | EXCLUSIVE, (database) => {
    // Another process may have got here first.
    if (fs.existsSync(to)) return
    // A log that an interrupted move left may no longer belong to the database.
    for (const ending of STATE_ENDINGS) fs.rmSync(to + ending, { force: true })
    // SQLite keeps the log beside the file itself, not beside a link to it.
    const real = fs.realpathSync(from)
    const companions = [
      ...stateEndings(real).map((ending) => [real + ending, to + ending]),
      ...backupEndings(from).map((ending) => [from + ending, to + ending]),
    ]
    for (const [source, target] of companions) {
      if (fs.existsSync(target)) continue
      withOpenFile(source, fs.constants.O_RDONLY, (file) => writeCopy(file, target))
    }
    writeCopy(database, to)
  })
}

/** Answers whether the original is gone. It stays if it differs, or cannot be read or deleted. */
function removeIfCopied(from: string, to: string): boolean {
  const isCopied = (ending: string): boolean => isCopyOf(from + ending, to + ending)
  try {
    const state = stateEndings(from)
    if (!['', ...state].every(isCopied)) return false
    const spent = [...backupEndings(from).filter(isCopied), '-shm', ...state, '']
    for (const ending of spent) fs.rmSync(from + ending, { force: true })
    return true
  } catch {
    return false
  }
}

/** Answers what the user should be told, if there is a database at `from`. */
export function relocateDatabase(from: string, to: string): StorageNotice | undefined {
  if (!fs.existsSync(from)) return undefined
  if (!fs.existsSync(to)) withFile('write', to, () => copyDatabase(from, to))
  if (removeIfCopied(from, to)) {
    return { kind: 'note', text: `The database was moved from ${from} to ${to}.` }
  }
  return {
    kind: 'warning',
    text: `Ballast uses the database ${to}, but there is also one in ${from}. To add its experiments, open it in the app, or run: ballast merge "${from}". Then move it to another folder.`,
  }
}
