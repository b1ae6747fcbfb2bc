import { expect, it } from 'vitest'
import type { TaskProgress } from '#core/api/background-tasks'
import { BackgroundTasks } from '#engine/pool/background-tasks'
import { WorkerPool } from '#engine/pool/pool'

/** Its workers answer a number with its double, that many milliseconds later. */
function setUp() {
  const [asked, reports]: [number[], TaskProgress[]] = [[], []]
  const problem = { kind: 'input', message: 'No zero.' }
  const pool = new WorkerPool(
    ({ onMessage }) => ({
      post({ input }: any) {
        asked.push(input)
        const outcome = input === 0 ? { ok: false, problem } : { ok: true, value: 2 * input }
        setTimeout(() => onMessage({ outcome }), input)
      },
      kill: () => undefined,
      pid: () => null,
    }),
    { workers: 2 },
    'none.db',
  )
  const background = new BackgroundTasks(pool, (progress) => reports.push(progress))
  const run = (...inputs: any[]) => background.run('Doubling', 'jobs.run', inputs)
  return { background, run, asked, reports }
}

it('answers in the order asked, and counts the tasks as they end', async () => {
  const { run, reports } = setUp()
  expect(await run(20, 1, 2)).toEqual([40, 2, 4])
  expect(reports.map(({ done, isRunning }) => [done, isRunning])).toEqual([
    [0, true],
    [1, true],
    [2, true],
    [3, false],
  ])
})

it('ends at the first failure', async () => {
  const { run, asked } = setUp()
  await expect(run(0, 50, 50, 7)).rejects.toThrow('No zero.')
  expect(asked).not.toContain(7)
})

it('answers null once it is cancelled or replaced', async () => {
  const { background, run } = setUp()
  const [first, second] = [run(5), run(6)]
  expect([await first, await second]).toEqual([null, [12]])
  const third = run(5)
  background.cancel('Doubling')
  expect(await third).toBeNull()
})
