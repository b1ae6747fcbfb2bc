import { describe, expect, it, vi } from 'vitest'
import { InputError } from '#core/base/errors'
import { dispatch } from '../../../../main/desktop/dispatch'

describe('a call from the page', () => {
  it('reaches its handler, and gets its value', async () => {
    const handlers: any = { 'experiments.resume': ({ id }: any) => ({ id: id + 1 }) }
    expect(await dispatch(handlers, 'experiments.resume', { id: 2 })).toEqual({
      ok: true,
      value: { id: 3 },
    })
  })

  it.each([[undefined], [{ id: 0 }], [{ id: '1' }], [{ id: 1, path: '/' }]])(
    'is refused with the request %j',
    async (request) => {
      const remove = vi.fn()
      const answer = await dispatch(
        { 'datasets.remove': remove } as any,
        'datasets.remove',
        request,
      )
      expect(answer.ok).toBe(false)
      expect(remove).not.toHaveBeenCalled()
    },
  )

  it.each([['toString'], ['__proto__'], [['app.info']], [null]])(
    'cannot be named %j',
    async (name) => {
      const answer = await dispatch({ 'app.info': () => 1 } as any, name, undefined)
      expect(answer).toMatchObject({
        problem: { message: expect.stringContaining('no call named') },
      })
    },
  )

  it('gets an error as a value', async () => {
    const handlers: any = { 'presets.list': () => Promise.reject(new InputError('No.')) }
    expect(await dispatch(handlers, 'presets.list', undefined)).toEqual({
      ok: false,
      problem: { kind: 'input', message: 'No.' },
    })
  })
})
