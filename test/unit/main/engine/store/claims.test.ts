import { spawn, spawnSync } from 'node:child_process'
import Sqlite from 'better-sqlite3'
import { expect, it, onTestFinished, vi } from 'vitest'
import { processExists } from '#engine/files/processes'
import { openStore } from '#engine/store/store'
import { scratchFolder } from '../../../../support/scratch'

/** A claim of this process, as another store sees it, and a newer process that claims nothing. */
function claimed() {
  const path = scratchFolder().path('a.db')
  const [holder, other] = [openStore(path), openStore(path)]
  const stranger = spawn(process.execPath, ['-e', 'process.stdin.resume()'])
  onTestFinished(() => {
    stranger.kill()
    for (const store of [holder, other]) store.close()
  })
  holder.claims.take(1)
  const holderAfter = (change: string) => {
    new Sqlite(path).exec(`UPDATE claims SET ${change}`).close()
    return other.claims.otherHolder(1)
  }
  return { holderAfter, stranger: stranger.pid }
}

it("ignores a claim whose process id is now another program's", ({ skip }) => {
  skip(process.platform !== 'linux', 'only Linux tells processes apart within a second')
  const { holderAfter, stranger } = claimed()
  // Setting the clock must not end a claim.
  expect(holderAfter('claimed_at = 0')).toBe(process.pid)
  expect(holderAfter(`pid = ${stranger}, claimed_at = unixepoch()`)).toBeUndefined()
})

it('goes by when the process started, where the claim says no more', ({ skip }) => {
  skip(process.platform !== 'win32' && !!spawnSync('ps').error, 'there is no ps here')
  const { holderAfter, stranger } = claimed()
  expect(holderAfter("owner = 'first'")).toBe(process.pid)
  const earlier = 'claimed_at = claimed_at - 20'
  expect(holderAfter(`owner = 'second', pid = ${stranger}, ${earlier}`)).toBeUndefined()
})

it("counts another user's process as there", () => {
  const kill = vi.spyOn(process, 'kill').mockImplementation(() => {
    throw Object.assign(new Error(), { code: 'EPERM' })
  })
  onTestFinished(() => kill.mockRestore())
  expect(processExists(process.pid)).toBe(true)
})
