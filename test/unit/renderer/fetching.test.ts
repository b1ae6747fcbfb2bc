import { afterEach, describe, expect, it, vi } from 'vitest'
import { latestOnly, throttled } from '../../../renderer/fetching'

describe('latestOnly', () => {
  function setUp() {
    const requests: PromiseWithResolvers<string>[] = []
    const used: string[] = []
    const load = latestOnly(
      () => requests[requests.push(Promise.withResolvers()) - 1].promise,
      (answer) => used.push(answer),
    )
    return { requests, used, load }
  }

  it('drops an old answer that arrives after a newer one', async () => {
    const { requests, used, load } = setUp()
    const [older, newer] = [load(), load()]
    requests[1].resolve('new')
    await newer
    requests[0].resolve('old')
    await older
    expect(used).toEqual(['new'])
  })

  it('passes on the latest error only', async () => {
    const { requests, load } = setUp()
    const outcomes = Promise.allSettled([load(), load()])
    for (const request of requests) request.reject(new Error('gone'))
    expect((await outcomes).map(({ status }) => status)).toEqual(['fulfilled', 'rejected'])
  })
})

describe('throttled', () => {
  afterEach(() => vi.useRealTimers())

  it('serves a burst at once and then once more, after the work and the rest', async () => {
    vi.useFakeTimers()
    const work = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 1000)))
    const ask = throttled(work, 400)
    for (let count = 0; count < 50; count++) ask()
    await vi.advanceTimersByTimeAsync(1399)
    expect(work).toHaveBeenCalledTimes(1)
    await vi.runAllTimersAsync()
    expect(work).toHaveBeenCalledTimes(2)
    ask()
    expect(work).toHaveBeenCalledTimes(3)
  })
})
