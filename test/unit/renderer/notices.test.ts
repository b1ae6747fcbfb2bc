import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, test } from 'vitest'
import { attempt, showError, useNotices } from '../../../renderer/stores/problems'

const texts = () => useNotices().notices.map(({ text }) => text)
beforeEach(() => void setActivePinia(createPinia()))

test("an error outlasts a refresh, and goes when the user's next action succeeds", async () => {
  showError('Bad file')
  await attempt(() => 'refreshed')
  useNotices().noteAction()
  expect(texts()).toEqual(['Bad file'])
  await attempt(() => 'opened')
  expect(texts()).toEqual([])
})

test('the errors of one action replace those of the last, but not a warning', async () => {
  useNotices().show({ kind: 'warning', text: 'Damaged database' })
  showError('First')
  showError('Again')
  useNotices().noteAction()
  showError('Again')
  showError('Third')
  await attempt(() => 'refreshed')
  expect(texts()).toEqual(['Damaged database', 'Again', 'Third'])
})
