import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdirSync, readdirSync, rmSync, watch } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { expect, it } from 'vitest'
import { mixedRows, toCsv } from '../support/made-up-data'
import { command, workspace } from './ballast'

const preset = {
  name: 'Study',
  datasets: ['mixed.csv', 'uci.data'],
  validation: { folds: 3 },
  methods: [{ learner: { id: 'boosted-trees', rounds: 4 } }, { learner: { id: 'naive-bayes' } }],
}

/** The same study in a folder for each machine. */
function machines(...folders: string[]) {
  const space = workspace()
  for (const folder of folders) {
    space.write(`${folder}/mixed.csv`, toCsv(mixedRows(60, 1)))
    space.write(`${folder}/uci.data`, '1,2,a\n2,5,b\n3,1,b\n4,4,b\n'.repeat(6))
    space.write(`${folder}/uci.names`, 'a, b.\nx: continuous.\ny: continuous.\n')
    space.write(`${folder}/p.json`, preset)
  }
  return space
}

it('joins shards from different paths into the result of a single run', () => {
  const { json, run, text, path } = machines('one', 'a', 'b')
  const single = json('run', 'one/p.json', '--db', 'single.db')
  const shard = (folder: string, share: string) =>
    json('run', `${folder}/p.json`, '--shard', share, '--db', `${folder}.db`)
  expect(shard('a', '1/2')).toMatchObject({
    shard: { index: 1, count: 2 },
    jobs: { total: 6, computed: 6, reused: 0, failed: 0 },
    experimentJobs: { total: 12, done: 6 },
    results: [],
  })
  shard('b', '2/2')

  expect(run('merge', 'b.db')).toMatchObject({
    status: 0,
    stderr: 'warning: Experiment 1 lacks 6 jobs: shard 1/2 is missing or unfinished.\n',
  })
  expect(json('merge', '?.db').experiments).toMatchObject([
    { id: 1, added: { jobs: 6 }, jobs: { done: 12 }, shards: { count: 2, missing: [] } },
  ])
  const database = new Sqlite(path('default.db'))
  expect(database.prepare('SELECT count(*) FROM derived_cells').pluck().get()).toBe(4)
  database.close()
  const merged = json('run', 'one/p.json')
  expect(merged).toMatchObject({ experiment: 1, jobs: { reused: 12 }, datasets: single.datasets })
  const untimed = ({ results }: any) => results.map((one: any) => ({ ...one, foldSeconds: null }))
  expect(untimed(merged)).toEqual(untimed(single))

  text('export', '1', 'experiment', '--out', 'one/study.ballast')
  expect(readdirSync(path('one')).filter((name) => name.startsWith('study'))).toHaveLength(1)
  for (const folder of ['a', 'b']) rmSync(path(folder), { recursive: true })
  text('merge', 'one/study.ballast', '--db', 'colleague.db')
  expect(text('export', '1', 'scores', '--db', 'colleague.db')).toBe(
    text('export', '1', 'scores', '--db', 'single.db'),
  )
})

it('takes a shard with no jobs, and refuses one that does not exist', () => {
  const { json, refusal, folder } = machines('.')
  expect(refusal('run', 'p.json', '--shard', '0/2')).toContain('from 1 to 2')
  expect(refusal('run', 'p.json', '--shard', '2')).toContain('must be I/N')
  expect(refusal('merge', 'absent.db')).toContain('no such file')
  expect(readdirSync(folder)).not.toContain('default.db')
  expect(json('run', 'p.json', '--shard', '50/50').jobs).toMatchObject({ total: 0, failed: 0 })
})

it('leaves no copy of the data behind when it is interrupted', async ({ skip }) => {
  skip(process.platform === 'win32', 'Windows has no signals to send')
  const { text, json, path, env, folder } = machines('.')
  text('run', 'p.json', '--db', 'a.db')
  // Enough files that the signal comes long before the end.
  const copies = Array.from({ length: 100 }, (_, at) => path(`${at}.db`))
  for (const copy of copies) copyFileSync(path('a.db'), copy)
  mkdirSync(path('tmp'))
  const watcher = watch(path('tmp'))
  const child = spawn(command[0], [command[1], 'merge', ...copies], {
    cwd: folder,
    env: { ...env, TMPDIR: path('tmp') },
  })
  const staged = () => readdirSync(path('tmp')).filter((name) => name.startsWith('ballast-merge'))
  while (staged().length === 0) await once(watcher, 'change')
  watcher.close()
  child.kill('SIGINT')
  expect(await once(child, 'exit')).toEqual([130, null])
  expect(staged()).toEqual([])
  expect(json('merge', 'a.db').experiments).toMatchObject([{ jobs: { done: 12 } }])
})
