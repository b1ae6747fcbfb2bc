import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { factOf } from '#core/report/wording/findings'
import { poolLimits, trainingBytes, type PoolLimits } from '#engine/pool/limits'
import { WorkerPool } from '#engine/pool/pool'
import { smallPreset, testEngine } from '../test-engine'

const GB = 1e9

/** Its workers answer only when told to. */
function setUp(limits: PoolLimits, cpuSeconds: () => Promise<number | null> = async () => 0) {
  vi.useFakeTimers()
  const [finishers, outcomes]: [(() => void)[], any[]] = [[], []]
  const pool = new WorkerPool(
    ({ onMessage }) => ({
      post: () => finishers.push(() => onMessage({ outcome: { ok: true } })),
      kill: () => undefined,
      pid: () => null,
      cpuSeconds,
    }),
    limits,
    'none.db',
  )
  onTestFinished(() => pool.close())
  const submit = (request: object = {}) =>
    pool.submit({
      kind: 'jobs.run',
      input: {} as any,
      label: 'A job',
      owner: pool,
      onDone: (outcome) => outcomes.push(outcome),
      ...request,
    })
  return { pool, submit, finishers, outcomes }
}

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

describe('the watchdog', () => {
  it.each([
    ['uses the processor, if only a little', () => Promise.resolve(Date.now() / 1e5)],
    ['cannot tell its processor time', () => Promise.resolve(null)],
  ])('leaves alone a worker that %s', async (_, cpuSeconds) => {
    const { submit, finishers } = setUp({ workers: 1 }, cpuSeconds)
    submit()
    await vi.advanceTimersByTimeAsync(600_000)
    expect(finishers).toHaveLength(1)
  })

  it('stops a worker that does not even tell its processor time, but not a file being read', async () => {
    const { submit, finishers, outcomes } = setUp({ workers: 2 }, () => new Promise(() => {}))
    submit()
    submit({ owner: undefined })
    await vi.advanceTimersByTimeAsync(60_000)
    expect(finishers).toHaveLength(2)
    await vi.advanceTimersByTimeAsync(600_000)
    expect(finishers).toHaveLength(3)
    expect(outcomes).toMatchObject([{ problem: { message: expect.stringContaining('hung') } }])
  })

  it('does not count the time that the machine slept', async () => {
    const { submit, finishers } = setUp({ workers: 1, jobSeconds: 10 })
    submit()
    await vi.advanceTimersByTimeAsync(5000)
    vi.setSystemTime(Date.now() + 8 * 3600_000)
    vi.spyOn(performance, 'now').mockReturnValue(8 * 3600_000)
    await vi.advanceTimersByTimeAsync(5000)
    expect(finishers).toHaveLength(1)
    await vi.advanceTimersByTimeAsync(1000)
    expect(finishers).toHaveLength(2)
  })
})

describe('memory', () => {
  const machine = { cores: 32, bytes: 16 * GB }
  const large = trainingBytes({ rows: 400_000, features: 95, classes: [{}, {}] } as any)

  it('holds back large jobs, but neither small ones nor what the user waits for', () => {
    // 4.15 GB each, of 11.2 GB.
    const { pool, submit, finishers } = setUp(poolLimits({}, machine))
    for (let job = 0; job < 3; job++) submit({ bytes: large })
    for (let job = 0; job < 10; job++) submit({ bytes: 0.2 * GB })
    expect([finishers.length, pool.width]).toEqual([2, 2])
    submit({ owner: undefined })
    expect(finishers).toHaveLength(3)
    finishers[0]()
    expect(finishers).toHaveLength(14)
  })

  it('lets a job of any size run alone', () => {
    const { submit, finishers } = setUp(poolLimits({}, machine))
    for (let job = 0; job < 2; job++) submit({ bytes: 100 * GB })
    expect(finishers).toHaveLength(1)
  })

  it('bounds the idle workers too, unless the user chose their number', () => {
    expect(poolLimits({}, { cores: 64, bytes: 2 * GB }).workers).toBe(9)
    const { submit, finishers } = setUp(poolLimits({ workers: 5 }, machine))
    for (let job = 0; job < 6; job++) submit({ bytes: large })
    expect(finishers).toHaveLength(5)
  })

  it('tries a job again when an allocation is refused, also in the midst of tuning', async () => {
    let jobs = 0
    const { engine, plan, ending } = await testEngine(({ kind }) => {
      if (kind === 'jobs.run') jobs++
      return false
    })
    const refused = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function () {
      refused.mockRestore()
      // More than any address space holds. No page of it is touched.
      return Array.from({ length: 2 ** 24 }, () => new ArrayBuffer(2 ** 35 - 1)) as any
    })
    const learner = { id: 'boosted-trees', rounds: 2 }
    const methods = [{ learner, tune: { parameters: { gamma: [0, 2] } } }]
    const { id } = await engine.experiments.start({ ...plan, preset: { ...smallPreset, methods } })
    expect((await ending()).jobs).toMatchObject({ computed: 3, failed: 0 })
    expect(jobs).toBe(4)
    expect((await engine.history.results(id)).cells[0].notes.map(factOf).join()).not.toContain(
      'skipped',
    )
  })
})
