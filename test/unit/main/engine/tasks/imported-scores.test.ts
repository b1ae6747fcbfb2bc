import { readFileSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { expect, it } from 'vitest'
import { testEngine } from '../test-engine'

it('takes scores before any job has run, and keeps them until the experiment goes', async () => {
  let isHeld = true
  const { engine, plan, ending, path, write } = await testEngine(
    (task) => isHeld && task.kind === 'jobs.run',
  )
  const { experiments } = engine
  const { id } = await experiments.start(plan)
  engine.scheduler.cancel(id)
  await engine.run('results.saveCsv', { id, what: 'folds', path: path('folds.csv') })
  const [header, ...lines] = readFileSync(path('folds.csv'), 'utf8').trim().split('\n')
  const scores = [`${header},method,score`, ...lines.map((line) => `${line},Mine,0.25`)]
  await experiments.importScores(id, write('scores.csv', scores.join('\n')))
  const statuses = async () => (await engine.history.results(id)).cells.map(({ status }) => status)
  expect(await statuses()).toEqual(['pending', 'pending', 'done'])

  isHeld = false
  expect(await experiments.resume(id)).toEqual({ id })
  expect((await ending()).jobs).toMatchObject({ total: 6, computed: 6 })
  expect(await statuses()).toEqual(['done', 'done', 'done'])
  const { preset, cells } = await engine.history.results(id)
  expect(preset.methods[2]).toEqual({ name: 'Mine', imported: true })
  expect(cells[2].pooled?.auc).toBe(0.5)
  expect(engine.history.curves(id, 0).map(({ method }) => method)).toEqual([0, 1])

  experiments.remove(id)
  const database = new Sqlite(path('test.db'), { readonly: true })
  expect(database.prepare('SELECT count(*) FROM imported_folds').pluck().get()).toBe(0)
  database.close()
})

it('shows the right predictions after a method is replaced or removed', async () => {
  const { engine, plan, ending, path, write } = await testEngine()
  const { experiments } = engine
  const { id } = await experiments.start(plan)
  await ending()
  await engine.run('results.saveCsv', { id, what: 'folds', path: path('folds.csv') })
  const [header, ...lines] = readFileSync(path('folds.csv'), 'utf8').trim().split('\n')
  const give = (name: string, score: number, replace?: boolean) => {
    const scores = [`${header},method,score`, ...lines.map((line) => `${line},${name},${score}`)]
    return experiments.importScores(id, write('scores.csv', scores.join('\n')), replace)
  }
  // A score of 1 everywhere has recall 1, and a score of 0 has recall 0.
  const recalls = async () => {
    const { preset, cells } = await engine.history.results(id)
    return cells.slice(2).map(({ method, pooled }) => {
      const [, [missed, found]] = pooled!.confusion
      return `${preset.methods[method].name} ${found / (found + missed)}`
    })
  }
  await give('A', 1)
  await give('B', 0)
  await give('C', 1)
  expect(await recalls()).toEqual(['A 1', 'B 0', 'C 1'])
  experiments.removeImported(id, ['A'])
  expect(await recalls()).toEqual(['B 0', 'C 1'])
  await give('B', 0.9, true)
  await give('C', 0)
  const whileReading = recalls()
  experiments.removeImported(id, ['C'])
  expect(await whileReading).toEqual(['B 1', 'C (2) 0'])
  await give('C', 1, true)
  expect(await recalls()).toEqual(['B 1', 'C (2) 1'])
})
