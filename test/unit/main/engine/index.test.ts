import { existsSync } from 'node:fs'
import { expect, it, vi } from 'vitest'
import { loadEngine, runFileTask } from '#engine/index'
import { scratchFolder } from '../../../support/scratch'

const sqlite = vi.hoisted(() => ({ isLoaded: false }))
vi.mock('better-sqlite3', (load) => {
  sqlite.isLoaded = true
  return load()
})

it('loads and creates no database until work needs one', async () => {
  const { write, path } = scratchFolder()
  const file = write('a.csv', 'x,y\n1,no\n2,no\n3,yes\n')
  expect((await runFileTask('reading.load', { path: file })).summary.rows).toBe(3)
  expect(sqlite.isLoaded).toBe(false)

  const [ignore, spawnWorker] = [() => undefined, vi.fn()]
  const engine = new (await loadEngine())({
    databasePath: path('new.db'),
    host: 'command',
    spawnWorker,
    ...{ onNotice: ignore, onProgress: ignore, onReading: ignore, onTask: ignore },
  })
  await expect(engine.merge([file])).rejects.toThrow('a.csv')
  expect([sqlite.isLoaded, existsSync(path('new.db'))]).toEqual([true, false])
  expect(engine.history.list()).toEqual([])
  expect(existsSync(path('new.db'))).toBe(true)
  expect(spawnWorker).not.toHaveBeenCalled()
  await engine.finish()
})
