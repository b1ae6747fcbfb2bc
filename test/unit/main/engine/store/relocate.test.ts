// That Windows refuses while another process has the database open is shown in test/platforms.
import * as fs from 'node:fs'
import Sqlite from 'better-sqlite3'
import { expect, it, vi } from 'vitest'
import { relocateDatabase } from '#engine/store/relocate'
import { scratchFolder } from '../../../../support/scratch'

/** After this many changes to the disk, all others fail, as if the process had been killed. */
const disk = vi.hoisted(() => ({ changesLeft: Infinity }))

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>()
  const mortal =
    <Args extends unknown[]>(change: (...args: Args) => void) =>
    (...args: Args) => {
      if (disk.changesLeft-- <= 0) throw Object.assign(new Error('full'), { code: 'ENOSPC' })
      change(...args)
    }
  return {
    ...real,
    writeFileSync: mortal(real.writeFileSync),
    rmSync: mortal(real.rmSync),
    renameSync: mortal((from: string, to: string) => {
      if (from.includes('roaming') !== to.includes('roaming')) throw new Error('another volume')
      real.renameSync(from, to)
    }),
  }
})

/** A database whose second row is only in its log, as a crash leaves it. */
function profiles() {
  const { path, write } = scratchFolder()
  const live = new Sqlite(path('live.db'))
  live.exec("CREATE TABLE work (name); INSERT INTO work VALUES ('first')")
  live.pragma('journal_mode = WAL')
  live.exec("INSERT INTO work VALUES ('second')")
  write('roaming/ballast.db.version-5.backup', 'backup')
  write('roaming/desktop.json', '{}')
  const [from, to] = [path('roaming/ballast.db'), path('local/ballast.db')]
  for (const end of ['', '-wal', '-shm']) fs.copyFileSync(path(`live.db${end}`), from + end)
  live.close()
  fs.mkdirSync(path('local'))
  const list = (folder: string) => fs.readdirSync(path(folder)).sort()
  return { from, to, list, write, move: () => relocateDatabase(from, to) }
}

function workIn(path: string, change = '') {
  const database = new Sqlite(path, { fileMustExist: true })
  const names = database.exec(change).prepare('SELECT name FROM work').pluck().all()
  database.close()
  return names
}

function moveUntil(changes: number, move: () => unknown) {
  disk.changesLeft = changes
  try {
    move()
  } catch (error) {
    expect(String(error)).toMatch(/Cannot write .*: the disk is full/)
  }
  const wasStopped = disk.changesLeft < 0
  disk.changesLeft = Infinity
  return wasStopped
}

it('moves the database once, with its log and its backups', () => {
  const { to, list, move } = profiles()
  expect(move()).toEqual({ kind: 'note', text: expect.stringContaining(`to ${to}.`) })
  expect(list('roaming')).toEqual(['desktop.json'])
  expect(list('local')).toEqual(['ballast.db', 'ballast.db-wal', 'ballast.db.version-5.backup'])
  expect(workIn(to)).toEqual(['first', 'second'])
  expect(move()).toBeUndefined()
})

it('completes a move that stopped at any step', () => {
  for (let changes = 0; ; changes++) {
    const { to, list, move } = profiles()
    if (!moveUntil(changes, move)) return expect(changes).toBeGreaterThan(10)
    expect(move()?.kind).toBe('note')
    expect(workIn(to)).toEqual(['first', 'second'])
    expect(list('roaming')).toEqual(['desktop.json'])
    expect(list('local')).toEqual(['ballast.db', 'ballast.db.version-5.backup'])
  }
})

it('drops the log of a stopped move if the database was used since', () => {
  const { from, to, move } = profiles()
  fs.copyFileSync(`${from}-wal`, `${to}-wal`)
  workIn(from, "INSERT INTO work VALUES ('third')")
  move()
  expect(workIn(to)).toEqual(['first', 'second', 'third'])
})

it('leaves both alone where the two databases differ, even only in their logs', () => {
  const { from, to, list, move } = profiles()
  fs.copyFileSync(from, to)
  expect(move()).toEqual({
    kind: 'warning',
    text: expect.stringContaining(`ballast merge "${from}"`),
  })
  expect(list('local')).toEqual(['ballast.db'])
  expect([workIn(from), workIn(to)]).toEqual([['first', 'second'], ['first']])
})

it('neither replaces nor deletes a backup whose name is taken', () => {
  const { from, write, move } = profiles()
  const other = write('local/ballast.db.version-5.backup', 'other!')
  expect(move()?.kind).toBe('note')
  expect(fs.readFileSync(other, 'utf8')).toBe('other!')
  expect(fs.readFileSync(`${from}.version-5.backup`, 'utf8')).toBe('backup')
})
