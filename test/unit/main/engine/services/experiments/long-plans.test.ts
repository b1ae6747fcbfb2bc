import { expect, it, onTestFinished } from 'vitest'
import { openStore } from '#engine/store/store'
import { testEngine } from '../../test-engine'

it('shows an experiment that is written in parts only once it is whole, and only once', async () => {
  const { engine, plan, ending, path } = await testEngine()
  const { id: first } = await engine.experiments.start(plan)
  await ending()
  const { experiments, close } = openStore(path('test.db'))
  onTestFinished(close)
  const place = { dataset: 0, method: 0, fold: 1 }
  const jobs = Array.from({ length: 6000 }, (_, at) => ({ ...place, repeat: at, key: `${at}` }))
  const long = { ...experiments.record(first), identity: 'long', jobs }

  const stopped = experiments.findOrAddInParts(long, () => Promise.reject(new Error('Killed.')))
  await expect(stopped).rejects.toThrow('Killed.')
  expect(() => experiments.get(first + 1)).toThrow('There is no experiment')

  const lookIn = async () => expect(experiments.ids()).toEqual([first])
  const [id, again] = await Promise.all(
    [1, 2].map(() => experiments.findOrAddInParts(long, lookIn)),
  )
  expect(again).toBe(id)
  expect(experiments.ids()).toEqual([id, first])
  expect(experiments.jobs(id)).toEqual(jobs)
  expect(experiments.jobCounts(id)).toEqual({ total: 6000, done: 0, failed: 0 })
})
