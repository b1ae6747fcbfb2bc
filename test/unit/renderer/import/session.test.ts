import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { effectScope } from 'vue'
import type { ImportPreview } from '#core/api/library-types'
import type { ReadOptions } from '#core/data/options'
import { useImportSession } from '../../../../renderer/data/import/session'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function start() {
  const reads: { options: ReadOptions; answer(error: string): void; fail(error: Error): void }[] =
    []
  const read = (options: ReadOptions) =>
    new Promise<ImportPreview>((resolve, fail) => {
      const answer = (error: string) => resolve({ error, lines: [], columnNames: [], sheets: [] })
      reads.push({ options, answer, fail })
    })
  const scope = effectScope()
  const request = { ticket: 1, name: 'a', path: 'a.csv', options: {}, isEdit: false }
  return { reads, scope, session: scope.run(() => useImportSession(request, read))! }
}

test('reads one at a time, only the latest options, and shows no stale answer', async () => {
  const { reads, session } = start()
  await vi.runAllTimersAsync()
  for (const skip of [1, 2, 3]) {
    session.change(() => ({ skip }))
    await vi.runAllTimersAsync()
  }
  expect(reads).toHaveLength(1)
  reads[0].answer('stale')
  await vi.runAllTimersAsync()
  expect(session).toMatchObject({ preview: undefined, isWorking: true })
  expect(reads.map(({ options }) => options)).toEqual([{}, { skip: 3 }])
  reads[1].answer('fresh')
  await vi.runAllTimersAsync()
  expect(session).toMatchObject({ preview: { error: 'fresh' }, isWorking: false })
})

test('a read that fails is shown, and can be undone', async () => {
  const { reads, session } = start()
  session.change(() => ({ separator: 'tab' }))
  expect(session.areColumnsStale).toBe(true)
  await vi.runAllTimersAsync()
  reads[0].fail(new Error('The worker stopped.'))
  await vi.runAllTimersAsync()
  expect(session).toMatchObject({
    preview: { error: 'The worker stopped.' },
    areColumnsStale: false,
  })
  session.undo()
  await vi.runAllTimersAsync()
  expect(reads[1].options).toEqual({})
})

test('sends no half-made sides, and nothing once the dialog has closed', async () => {
  const { reads, session, scope } = start()
  session.change(() => ({ skip: 1, positive: [], negative: ['a'] }))
  await vi.runAllTimersAsync()
  reads[0].answer('')
  session.change(() => ({ skip: 2 }))
  scope.stop()
  await vi.runAllTimersAsync()
  expect(reads.map(({ options }) => options)).toEqual([{ skip: 1 }])
})

test('another test file is read afresh, and is no step to undo', async () => {
  const { reads, session } = start()
  await vi.runAllTimersAsync()
  reads[0].answer('')
  await vi.runAllTimersAsync()
  session.setTestFile('/data/b.csv')
  expect(session).toMatchObject({ isWorking: true, canUndo: false })
  await vi.runAllTimersAsync()
  expect(reads.map(({ options }) => options)).toEqual([{}, {}])
})
