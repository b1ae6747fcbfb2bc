import * as fs from 'node:fs'
import { devNull } from 'node:os'
import { dirname } from 'node:path'
import { InputError } from '#core/base/errors'
import { isSameFile, refuseOpenDatabase } from './file-identity'
import { isNullDevice, isReservedHere } from './reserved-names'

const CAUSES = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'a part of the path is not a folder'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'your quota on the disk is used up'],
  ['EFBIG', 'the disk has no room for a file of that size'],
  ['EBUSY', 'it is open in another program'],
])

const FIRST_WAIT_MILLISECONDS = 10
const LAST_WAIT_MILLISECONDS = 320

/** Does file work, and turns the system's refusal into a message for the user. */
export function withFile<T>(verb: 'read' | 'write', path: string, work: () => T): T {
  if (verb === 'write' && isReservedHere(path)) {
    throw new InputError(
      `Cannot write ${path}: Windows keeps that name for a device. Choose another.`,
    )
  }
  try {
    return work()
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code === undefined) throw error
    throw new InputError(`Cannot ${verb} ${path}: ${CAUSES.get(code) ?? message}.`)
  }
}

export function readBytes(path: string): Uint8Array {
  refuseOpenDatabase(path)
  return withFile('read', path, () => fs.readFileSync(path))
}

export function firstBytes(path: string, count: number): string {
  const file = fs.openSync(path, 'r')
  try {
    const bytes = Buffer.alloc(count)
    return bytes.toString('latin1', 0, fs.readSync(file, bytes))
  } finally {
    fs.closeSync(file)
  }
}

/** PATH, or else PATH-2, PATH-3, …: the first that is neither a file nor a database's log. */
export function freeName(path: string): string {
  for (let count = 1; ; count++) {
    const name = count > 1 ? `${path}-${count}` : path
    if (!fs.existsSync(name) && !fs.existsSync(`${name}-wal`)) return name
  }
}

/** Refuses, ahead of long work, a path that cannot be written or that is one of the work's inputs. */
export function checkTarget(path: string, inputs: string[] = []): void {
  if (isNullDevice(path)) return
  if (inputs.some((input) => isSameFile(path, input))) {
    throw new InputError(
      `${path} is one of the files being read. Choose another, so that it is kept.`,
    )
  }
  const existing = fs.existsSync(path)
  if (existing && fs.statSync(path).isDirectory())
    throw new InputError(`Cannot write ${path}: it is a folder.`)
  withFile('write', path, () => fs.accessSync(existing ? path : dirname(path), fs.constants.W_OK))
}

export function writeAll(path: string, pieces: Iterable<string | Uint8Array>, sync: boolean): void {
  const file = fs.openSync(path, 'w')
  try {
    for (const piece of pieces) fs.writeFileSync(file, piece)
    if (sync) fs.fsyncSync(file)
  } finally {
    fs.closeSync(file)
  }
}

/** Windows moves no file that is open, and a virus scanner holds each new one for a moment. */
export function renamePatiently(from: string, to: string, usersFile = to): void {
  for (let wait = FIRST_WAIT_MILLISECONDS; ; wait *= 2) {
    try {
      return fs.renameSync(from, to)
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (process.platform !== 'win32' || (code !== 'EPERM' && code !== 'EBUSY')) throw error
    }
    if (wait > LAST_WAIT_MILLISECONDS) {
      throw new InputError(
        `${usersFile} is open in another program. Close it there, and try again.`,
      )
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait)
  }
}

/** The file is replaced only once its new content is whole on the disk. */
export function writeFileAtomically(
  path: string,
  content: Uint8Array | string | Iterable<string>,
): void {
  const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content
  if (isNullDevice(path)) return writeAll(devNull, pieces, false)
  refuseOpenDatabase(path)
  withFile('write', path, () => {
    const existing = fs.statSync(path, { throwIfNoEntry: false })
    // A device or a pipe must be written to, not replaced.
    if (existing && !existing.isFile()) return writeAll(path, pieces, false)
    // Renaming would replace even a file that the user has protected.
    if (existing) fs.accessSync(path, fs.constants.W_OK)
    const target = existing ? fs.realpathSync(path) : path
    const draft = `${target}.${process.pid}.part`
    try {
      writeAll(draft, pieces, true)
      renamePatiently(draft, target)
    } finally {
      fs.rmSync(draft, { force: true })
    }
  })
}
