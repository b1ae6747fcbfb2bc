// Two stores in one process lock each other out too. test/cli/claims.test.ts kills real processes.
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { expect, it, onTestFinished } from 'vitest'
import { diskEntry } from '#engine/files/disk-entries'
import { openStore } from '#engine/store/store'
import { scratchFolder } from '../../../../support/scratch'

function open(path: string) {
  const store = openStore(path)
  onTestFinished(() => store.close())
  return store
}

function claimed() {
  const scratch = scratchFolder()
  const [holder, other] = [open(scratch.path('a.db')), open(scratch.path('a.db'))]
  holder.claims.take(1)
  const lockFiles = () => readdirSync(scratch.folder).filter((name) => name.includes('-lock-'))
  return { ...scratch, holder, other, lockFiles }
}

it('shows a claim to others only, until it is dropped', () => {
  const { holder, other } = claimed()
  expect([holder.claims.otherHolder(1), holder.claims.liveCount()]).toEqual([undefined, 0])
  expect([other.claims.otherHolder(1), other.claims.liveCount()]).toEqual([process.pid, 1])
  expect(other.claims.otherHolder(2)).toBeUndefined()
  holder.claims.drop(1)
  expect(other.claims.otherHolder(1)).toBeUndefined()
})

it('ends the claims of a store that closes, even while the database cannot be written', () => {
  const { holder, other, path, lockFiles } = claimed()
  const writer = new Sqlite(path('a.db')).exec('BEGIN IMMEDIATE')
  holder.close()
  writer.close()
  expect([other.claims.otherHolder(1), lockFiles()]).toEqual([undefined, []])
})

it("clears up no live lock, and no user's file with a similar name", () => {
  const { other, path, write, lockFiles } = claimed()
  const mine = ['a.db-lock-2', 'a.db-lock-notes', 'b.db-lock-1']
  for (const name of mine) write(name, name === mine[0] ? 'x,y\n'.repeat(100) : '')
  const before = lockFiles()
  write('a.db-lock-1', '')
  other.close()
  expect(lockFiles()).toEqual(before)
  expect(open(path('a.db')).claims.otherHolder(1)).toBe(process.pid)
})

it.skipIf(process.platform === 'win32')('shows a claim that was made through a link', () => {
  const { path } = scratchFolder()
  mkdirSync(path('real'))
  symlinkSync(path('real/a.db'), path('link.db'))
  open(path('link.db')).claims.take(1)
  expect(open(path('real/a.db')).claims.otherHolder(1)).toBe(process.pid)
})

// Closing any descriptor of the file would release the lock.
it('keeps the readers of data away from a lock file', () => {
  const { folder, path, lockFiles } = claimed()
  const scanned = diskEntry(folder)
  expect(scanned.kind === 'folder' && scanned.entries()).toEqual([])
  expect(() => diskEntry(path(lockFiles()[0]))).toThrow('a database that is in use')
})
