// What happens to the database and the data files outside this window.
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { call, listen } from '../bridge'
import { announce, attempt, useNotices } from './problems'

export const useStorage = defineStore('storage', () => {
  /** Rises when the user comes back to the window, perhaps from editing a file. */
  const returns = ref(0)
  window.addEventListener('focus', () => returns.value++)

  /** Rises when another process has stored something. */
  const outsideChanges = ref(0)
  listen('stored', () => outsideChanges.value++)

  void attempt(async () => {
    for (const { kind, text } of await call('storage.notices')) {
      if (kind === 'warning') useNotices().show({ kind, text })
      else announce(text)
    }
  })

  return { returns, outsideChanges }
})
