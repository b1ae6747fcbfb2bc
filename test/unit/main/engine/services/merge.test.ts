import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { testEngine } from '../test-engine'

function withSql<T>(path: string, work: (database: Sqlite.Database) => T): T {
  const database = new Sqlite(path)
  try {
    return work(database)
  } finally {
    database.close()
  }
}

const dump = (path: string) =>
  withSql(path, (database) =>
    database
      .prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table'")
      .pluck()
      .all()
      .map((table) => database.prepare(`SELECT * FROM ${table}`).all()),
  )

/** One engine with a finished experiment of six jobs and an imported method, and one without. */
async function twoMachines() {
  const [from, to] = [await testEngine(), await testEngine()]
  const { experiments } = from.engine
  await experiments.start(from.plan)
  await from.ending()
  await from.engine.run('results.saveCsv', { id: 1, what: 'folds', path: from.path('folds.csv') })
  const [header, ...folds] = readFileSync(from.path('folds.csv'), 'utf8').trim().split('\n')
  const importMine = (score: number) => {
    const lines = [`${header},method,score`, ...folds.map((line) => `${line},Mine,${score}`)]
    return experiments.importScores(1, from.write('scores.csv', lines.join('\n')), true)
  }
  await importMine(0.25)
  /** The experiment's file, after some SQL. */
  const file = async (name: string, sql = '') => {
    await from.engine.run('merge.writeExperiment', { id: 1, path: from.path(name) })
    withSql(from.path(name), (database) => database.exec(sql))
    return from.path(name)
  }
  const open = (...paths: string[]) => to.engine.opener.openPaths(paths)
  const merge = async (...paths: string[]) => {
    const { merged, failures } = await open(...paths)
    expect(failures).toEqual([])
    return merged!.experiments[0]
  }
  /** The sender's results, less the folder of the data. */
  const sent = async () => {
    const results = await from.engine.history.results(1)
    return { ...results, preset: { ...results.preset, datasets: [{ path: 'data/mixed.csv' }] } }
  }
  return { from, to, file, open, merge, importMine, sent }
}

const FIRST = 'WHERE key = (SELECT min(key) FROM jobs)'
const FAIL_ONE = `UPDATE jobs SET status = 'failed', error = 'Out of memory' ${FIRST}`

describe('merging', () => {
  it('brings the whole experiment, and changes nothing the second time', async () => {
    const { sent, to, file, merge } = await twoMachines()
    const path = await file('a.ballast')
    expect(await merge(path)).toMatchObject({ isNew: true, added: { jobs: 6, methods: ['Mine'] } })
    expect(await to.engine.history.results(1)).toEqual(await sent())
    const before = dump(to.path('test.db'))
    expect(await merge(path)).toMatchObject({ isNew: false, added: { jobs: 0, methods: [] } })
    expect(dump(to.path('test.db'))).toEqual(before)
  })

  it('is completed by merging again, at whichever step it was cut short', async () => {
    const { sent, to, file, open, merge } = await twoMachines()
    const path = await file('a.ballast')
    const change = (sql: string) => withSql(to.path('test.db'), (database) => database.exec(sql))
    change('DELETE FROM datasets; DELETE FROM snapshot_chunks; DELETE FROM snapshots')
    for (const table of ['snapshots', 'experiment_jobs', 'jobs', 'imported_folds']) {
      change(`CREATE TRIGGER cut AFTER INSERT ON ${table} BEGIN SELECT RAISE(ABORT, 'cut'); END`)
      expect((await open(path)).failures).toEqual([
        expect.stringContaining('cut. Merging again completes it.'),
      ])
      change('DROP TRIGGER cut')
    }
    expect(await merge(path)).toMatchObject({ isNew: false, added: { jobs: 0, methods: ['Mine'] } })
    expect(await to.engine.history.results(1)).toEqual(await sent())
  })

  it('prefers a done job to a failed one, whichever comes first', async () => {
    const { file, merge } = await twoMachines()
    const [failed, done] = [await file('a.db', FAIL_ONE), await file('b.db')]
    expect((await merge(failed)).jobs).toEqual({ total: 6, done: 5, failed: 1 })
    expect((await merge(done)).jobs).toEqual({ total: 6, done: 6, failed: 0 })
    expect((await merge(failed)).jobs).toEqual({ total: 6, done: 6, failed: 0 })
  })

  it('tells of a job whose scores differ, and keeps both of two methods with one name', async () => {
    const { file, merge, importMine } = await twoMachines()
    const first = await file('a.db')
    await importMine(0.75)
    const second = await file('b.db', `UPDATE jobs SET scores = zeroblob(length(scores)) ${FIRST}`)
    expect(await merge(second, first)).toMatchObject({
      conflicts: 1,
      added: { methods: ['Mine', 'Mine (2)'] },
    })
    expect(await merge(second)).toMatchObject({ conflicts: 1, added: { jobs: 0, methods: [] } })
  })

  it('reads the log of a run that was killed, and leaves its folder as it was', async () => {
    const { from, to, merge } = await twoMachines()
    const source = to.write('killed/shard.db', '')
    for (const end of ['', '-wal']) copyFileSync(from.path(`test.db${end}`), source + end)
    const files = () =>
      readdirSync(to.path('killed')).map((name) => readFileSync(to.path(`killed/${name}`), 'hex'))
    const before = files()
    expect((await merge(source)).jobs.done).toBe(6)
    expect(files()).toEqual(before)
  })

  it('migrates a database of version 6 in a copy', async () => {
    const { engine, write } = await testEngine()
    const before = gunzipSync(readFileSync('test/fixtures/version-6.db.gz'))
    const old = write('old.db', before)
    const { merged, failures } = await engine.opener.openPaths([old])
    expect(failures).toEqual([])
    expect(merged!.experiments[0].jobs).toMatchObject({ done: merged!.experiments[0].jobs.total })
    expect(readFileSync(old).equals(before)).toBe(true)
  })

  it('leaves triggers and views behind', async () => {
    const { to, file, merge } = await twoMachines()
    const code = `CREATE TRIGGER extra AFTER INSERT ON jobs BEGIN DELETE FROM jobs; END;
      CREATE VIEW extra_view AS SELECT no_such_function()`
    expect((await merge(await file('a.db', code))).jobs.done).toBe(6)
    const found = "SELECT name FROM sqlite_schema WHERE name LIKE 'extra%'"
    expect(withSql(to.path('test.db'), (database) => database.prepare(found).all())).toEqual([])
  })

  it('names a bad file, and takes nothing from the good one before it', async () => {
    const { from, to, file, open } = await twoMachines()
    const good = await file('a.db')
    const before = dump(to.path('test.db'))
    const refuses = async (path: string, cause: string) => {
      const { failures, merged } = await open(good, path)
      expect(merged).toBeUndefined()
      expect(failures[0]).toContain(path)
      expect(failures[0]).toContain(cause)
    }
    await refuses(from.path('absent.db'), 'no such file')
    await refuses(to.path('test.db'), 'is being merged into')
    await refuses(from.write('text.db', 'x,y\n'), 'is not a Ballast database')
    await refuses(from.write('cut.db', readFileSync(good).subarray(0, 30_000)), 'is damaged')
    for (const [sql, cause] of [
      ['PRAGMA application_id = 7', "another program's"],
      ['PRAGMA user_version = 999', 'newer Ballast'],
      ['PRAGMA user_version = 5', 'before the first release (database version 5;'],
      [
        'ALTER TABLE jobs RENAME TO x; CREATE VIEW jobs AS SELECT * FROM x',
        'table jobs is missing',
      ],
      [`UPDATE jobs SET scores = zeroblob(8) ${FIRST}`, "a job's result"],
      [`UPDATE jobs SET actual = zeroblob(length(actual)) ${FIRST}`, "a job's result"],
      [`UPDATE jobs SET notes = '{}' ${FIRST}`, "a job's result"],
      ['UPDATE imported_folds SET scores = zeroblob(length(scores))', 'an imported method'],
    ]) {
      await refuses(await file('b.db', sql), cause)
    }
    // These are checked in the first file that holds the experiment.
    for (const [sql, cause] of [
      ["UPDATE experiments SET preset = json_set(preset, '$.seed', 9)", 'the plan'],
      [`UPDATE experiment_datasets SET options = '{"id":[1]}'`, 'the treatment'],
      ['UPDATE experiment_jobs SET fold = 9 WHERE fold = 3', 'the list of jobs'],
      ['UPDATE snapshot_chunks SET bytes = zeroblob(length(bytes))', 'copy of a data set'],
      ["UPDATE snapshots SET header = json_set(header, '$.rows', 1e12)", 'copy of a data set'],
    ]) {
      await refuses(await file('0.db', sql), cause)
    }
    expect(dump(to.path('test.db'))).toEqual(before)
  })
})
