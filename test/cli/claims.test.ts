// A real run holds its experiment and its data until the moment that it is killed.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { expect, it, onTestFinished, vi } from 'vitest'
import { openStore } from '#engine/store/store'
import { quickStudy, sabotage, SABOTEUR } from '../support/faults'
import { command, workspace } from './ballast'

/** Two runs of one experiment, each stuck in its first job, and a store on their database. */
async function stuckRuns() {
  const space = workspace()
  const study = space.write('study.json', quickStudy(2))
  const { env, attempts } = sabotage(space.folder, { 1: 'spin' })
  const NODE_OPTIONS = `--require ${JSON.stringify(SABOTEUR)}`
  const startRun = async (number: number) => {
    const child = spawn(command[0], [command[1], 'run', study, '--workers', '1'], {
      env: { ...space.env, ...env, NODE_OPTIONS },
    })
    onTestFinished(() => void child.kill('SIGKILL'))
    const exit = once(child, 'exit')
    // On an old Node, the process that does the work is a child of this one.
    const { pid } = await vi.waitUntil(() => attempts()[number], { timeout: 60_000 })
    return { pid, kill: () => process.kill(pid, 'SIGKILL') && exit }
  }
  const runs = [await startRun(0), await startRun(1)]
  const store = openStore(space.env.BALLAST_DB)
  onTestFinished(() => store.close())
  const sql = <T>(work: (database: Sqlite.Database) => T) => {
    const database = new Sqlite(store.path)
    const answer = work(database)
    database.close()
    return answer
  }
  return { ...space, runs, store, sql }
}

it('keeps an experiment until the last process that runs it is killed', async () => {
  const { runs, store, sql, folder, refusal, text } = await stuckRuns()
  const lockFiles = () => readdirSync(folder).filter((name) => name.includes('-lock-'))
  expect([store.claims.liveCount(), lockFiles().length]).toEqual([2, 2])

  await runs[0].kill()
  expect(store.claims.liveCount()).toBe(1)
  expect(refusal('delete', '1', '--yes')).toContain(`(process ${runs[1].pid}) is running`)
  expect(lockFiles()).toHaveLength(1)

  await runs[1].kill()
  store.experiments.remove(1)
  expect(store.experiments.ids()).toEqual([])
  text('list')
  expect(lockFiles()).toEqual([])
  expect(sql((database) => database.prepare('SELECT * FROM claims').all())).toEqual([])
})

it('keeps a snapshot that nothing else uses until its readers are killed', async () => {
  const { runs, store, sql } = await stuckRuns()
  const [{ snapshot }] = store.experiments.get(1).datasets
  sql((database) => database.exec('DELETE FROM experiment_datasets'))
  const survivesRelease = async () => {
    store.snapshots.release([snapshot])
    await store.space.reclaimed()
    return [store.snapshots.has(snapshot), store.snapshots.byteCount(snapshot) > 0]
  }
  expect(await survivesRelease()).toEqual([true, true])
  for (const run of runs) await run.kill()
  expect(await survivesRelease()).toEqual([false, false])
})
