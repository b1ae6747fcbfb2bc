import * as fs from 'node:fs'
import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { openStore } from '#engine/store/store'
import { scratchFolder } from '../../../../support/scratch'

const PAGE = 16_384

/** A database as a killed process leaves it: with a log that has not been folded in. */
function killed() {
  const scratch = scratchFolder()
  const [live, path] = [scratch.path('live.db'), scratch.path('lab.db')]
  openStore(live).close()
  const store = openStore(live)
  store.preferences.set({ workers: 3, theme: 'dark' })
  for (const end of ['', '-wal']) fs.copyFileSync(live + end, path + end)
  store.close()
  return path
}

function overwrite(path: string, at: number, length: number) {
  fs.writeFileSync(path, fs.readFileSync(path).fill(0xa5, at, at + length))
}

const bytesAt = (path: string) =>
  ['', '-wal'].map((end) => (fs.existsSync(path + end) ? fs.readFileSync(path + end, 'hex') : ''))

function expectKeptAside(path: string, before: string[], aside = `${path}.damaged`) {
  const notices: unknown[] = []
  const store = openStore(path, (notice) => notices.push(notice))
  expect(notices).toEqual([{ kind: 'warning', text: expect.stringContaining(`${aside},`) }])
  store.preferences.set({ workers: 1, theme: 'light' })
  expect(store.experiments.ids()).toEqual([])
  store.close()
  expect(bytesAt(aside)).toEqual(before)
}

function cutOff(path: string, bytes: number) {
  fs.rmSync(`${path}-wal`)
  fs.truncateSync(path, fs.statSync(path).size - bytes)
}

describe('a damaged database', () => {
  it.each<[string, (path: string) => void]>([
    ['a bad header', (path) => overwrite(path, 0, 100)],
    ['a bad schema', (path) => overwrite(path, 100, PAGE - 100)],
    ['pages cut off', (path) => cutOff(path, 3 * PAGE)],
    ['part of a page cut off', (path) => cutOff(path, 10)],
    ['nothing left but its log', (path) => fs.truncateSync(path, 0)],
  ])('with %s is kept aside byte for byte, with its log', (_, damage) => {
    const path = killed()
    damage(path)
    expectKeptAside(path, bytesAt(path))
  })

  it('does not replace one that was kept aside before', () => {
    const path = killed()
    overwrite(path, 0, 16)
    const first = bytesAt(path)
    expectKeptAside(path, first)
    overwrite(path, 0, 16)
    expectKeptAside(path, bytesAt(path), `${path}.damaged-2`)
    expect(bytesAt(`${path}.damaged`)).toEqual(first)
  })

  it('whose bad page is met later takes no more writes, and is moved once nobody has it open', () => {
    const path = killed()
    const reader = new Sqlite(path, { readonly: true })
    const page = reader
      .prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'datasets'")
      .pluck()
      .get() as number
    reader.close()
    overwrite(path, (page - 1) * PAGE, PAGE)
    const before = bytesAt(path)

    const store = openStore(path)
    expect(store.preferences.get().workers).toBe(3)
    expect(() => store.datasets.list()).toThrow(`${path} is damaged`)
    expect(() => store.preferences.set({ workers: 1, theme: 'dark' })).toThrow('is damaged')
    expect(() => openStore(path)).toThrow(/another Ballast has it open|open in another program/)
    store.close()
    expectKeptAside(path, before)
  })

  it('stays in use if it proves sound, as after a passing fault of the disk', () => {
    const path = killed()
    fs.writeFileSync(`${path}-suspect`, '')
    const store = openStore(path)
    expect(store.preferences.get().workers).toBe(3)
    store.preferences.set({ workers: 1, theme: 'dark' })
    store.close()
  })
})
