import Sqlite from 'better-sqlite3'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { factOf } from '#core/report/wording/findings'
import { smallPreset, testEngine } from '../../test-engine'

const isJob = (task: any, gamma: number, fold: number) =>
  task.kind === 'jobs.run' &&
  task.input.job.pipeline.learner.gamma === gamma &&
  task.input.job.fold === fold

afterEach(() => vi.useRealTimers())

describe('a run', () => {
  it('computes only the cells of a method that was added', async () => {
    const { engine, plan, ending } = await testEngine()
    await engine.experiments.start(plan)
    expect((await ending()).jobs).toEqual({ total: 6, computed: 6, reused: 0, failed: 0 })
    const methods = [{ learner: { id: 'random-forest', trees: 3 } }, ...smallPreset.methods]
    await engine.experiments.start({ ...plan, preset: { ...smallPreset, methods } })
    expect((await ending()).jobs).toEqual({ total: 9, computed: 3, reused: 6, failed: 0 })
  })

  it('stores a failed job with its cause, finishes the others, and retries it later', async () => {
    let broken = true
    const { engine, plan, ending } = await testEngine((task, { onExit }) => {
      if (!broken || !isJob(task, 2, 1)) return false
      onExit('out of memory')
      return true
    })
    const { id } = await engine.experiments.start(plan)
    expect((await ending()).jobs).toEqual({ total: 6, computed: 5, reused: 0, failed: 1 })
    const { entry, cells } = await engine.history.results(id)
    expect([entry.status, ...cells.map(({ status }) => status)]).toEqual([
      'failed',
      'done',
      'failed',
    ])
    expect(cells[1].notes.map(factOf)).toEqual([
      expect.stringMatching(/out of memory.*1 of 3 folds/),
    ])

    broken = false
    expect(await engine.experiments.resume(id)).toEqual({ id })
    expect((await ending()).jobs).toEqual({ total: 6, computed: 1, reused: 5, failed: 0 })
    expect((await engine.history.results(id)).cells[1]).toMatchObject({
      status: 'done',
      notes: [],
    })
  })

  it('tries a job once more when its worker dies', async () => {
    let crashes = 1
    const { engine, plan, ending } = await testEngine((task, { onExit }) => {
      if (!isJob(task, 0, 2) || crashes-- <= 0) return false
      onExit('killed')
      return true
    })
    await engine.experiments.start(plan)
    expect((await ending()).jobs).toMatchObject({ computed: 6, failed: 0 })
  })

  it('commits within a quarter of a second, keeps that on cancel, and resumes', async () => {
    let [hanging, handedOut] = [true, 0]
    const { engine, plan, ending, events, path, open } = await testEngine((task) => {
      if (task.kind === 'jobs.run') handedOut++
      return hanging && isJob(task, 2, 3)
    })
    engine.setPreferences({ workers: 1, theme: 'system' })
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    const { id } = await engine.experiments.start(plan)
    while (handedOut < 6) await new Promise(setImmediate)
    expect(events.at(-1)!.jobs.computed).toBe(0)
    vi.advanceTimersByTime(250)
    const outside = new Sqlite(path('test.db'), { readonly: true })
    expect(outside.prepare('SELECT count(*) FROM jobs').pluck().get()).toBe(5)
    outside.close()
    expect(events.at(-1)).toMatchObject({ state: 'running', jobs: { computed: 5 } })

    engine.scheduler.cancel(id)
    vi.useRealTimers()
    expect(events.at(-1)!.state).toBe('cancelled')
    engine.close()
    hanging = false
    const again = open()
    expect(again.history.list()).toMatchObject([{ id, status: 'unfinished', jobs: { done: 5 } }])
    await again.experiments.resume(id)
    expect((await ending()).jobs).toEqual({ total: 6, computed: 1, reused: 5, failed: 0 })
  })
})

describe('deleting an experiment', () => {
  it('stops its run only if the deletion goes through', async () => {
    const { engine, plan, events, open } = await testEngine((task) => task.kind === 'jobs.run')
    const { id } = await engine.experiments.start(plan)
    const other = open()
    await other.experiments.resume(id)
    expect(() => engine.experiments.remove(id)).toThrow('is running this experiment')
    expect(engine.scheduler.progress()).toMatchObject([{ state: 'running' }])
    other.close()
    engine.experiments.remove(id)
    expect(events.at(-1)!.state).toBe('cancelled')
    expect([engine.scheduler.progress(), engine.history.list()]).toEqual([[], []])
  })

  it('keeps what another one shares, and in the end leaves nothing', async () => {
    const { engine, plan, ending, dataset, path } = await testEngine()
    const first = (await engine.experiments.start(plan)).id
    await ending()
    const methods = smallPreset.methods.slice(1)
    const second = (
      await engine.experiments.start({ ...plan, preset: { ...smallPreset, methods } })
    ).id
    await ending()
    engine.datasets.remove(dataset.id)
    engine.experiments.remove(first)
    expect((await engine.history.results(second)).cells[0].status).toBe('done')

    const outside = new Sqlite(path('test.db'), { readonly: true })
    const counts = () =>
      ['jobs', 'snapshot_chunks'].map((table) =>
        outside.prepare(`SELECT count(*) FROM ${table}`).pluck().get(),
      )
    await expect.poll(counts).toEqual([3, 1])
    engine.experiments.remove(second)
    await expect.poll(counts).toEqual([0, 0])
    outside.close()
  })
})
