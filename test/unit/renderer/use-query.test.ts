import { expect, test, vi } from 'vitest'
import { nextTick, ref } from 'vue'
import { useQuery } from '../../../renderer/fetching'

function setUp() {
  const [question, source] = [ref('roc'), ref(0)]
  const open: { asked: string; resolve: (answer: string) => void }[] = []
  const ask = (asked: string) => new Promise<string>((resolve) => open.push({ asked, resolve }))
  const current = useQuery(
    () => question.value,
    ask,
    () => source.value,
  )
  async function answer(position: number, text: string) {
    open[position].resolve(text)
    await vi.runAllTimersAsync()
  }
  return { question, source, open, current, answer }
}

vi.useFakeTimers()

test('a late answer to an earlier choice is not shown, and choices between are not asked', async () => {
  const { question, open, current, answer } = setUp()
  for (const kind of ['boxes', 'ranks']) {
    question.value = kind
    await nextTick()
  }
  await answer(0, 'curves')
  expect(current.value).toBeNull()
  expect(open.map(({ asked }) => asked)).toEqual(['roc', 'ranks'])
  await answer(1, 'diagram')
  expect(current.value).toEqual({ ok: true, value: 'diagram' })
  question.value = 'roc'
  expect(current.value).toBeNull()
})

test('an answer stays while fresher results are fetched', async () => {
  const { source, current, answer } = setUp()
  await answer(0, 'one method')
  source.value++
  await nextTick()
  expect(current.value).toEqual({ ok: true, value: 'one method' })
  await answer(1, 'two methods')
  expect(current.value).toEqual({ ok: true, value: 'two methods' })
})
