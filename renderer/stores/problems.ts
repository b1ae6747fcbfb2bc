// The one way to tell the user that something went wrong, or right.
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { toProblem } from '#core/base/errors'

const NEWS_MILLISECONDS = 5000

export interface Notice {
  /**
   * A warning or an offer stays until it is dismissed, and news goes by itself. An error stays
   * until something that the user does afterwards succeeds or fails.
   */
  kind: 'error' | 'warning' | 'news' | 'offer'
  text: string
  action?: { label: string; take(): unknown }
  /** Called when the user dismisses it. */
  decline?(): unknown
}

export const useNotices = defineStore('notices', () => {
  const notices = ref<Notice[]>([])

  function dismiss(text: string): void {
    notices.value = notices.value.filter((notice) => notice.text !== text)
  }

  /** The errors that were in view when the user last did something. */
  const outdated = new Set<string>()

  /** Work that follows a failure by itself, such as a refresh, must not clear its error. */
  function noteAction(): void {
    for (const { kind, text } of notices.value) if (kind === 'error') outdated.add(text)
  }

  function clearOutdated(): void {
    outdated.forEach(dismiss)
    outdated.clear()
  }

  function show(notice: Notice): void {
    clearOutdated()
    dismiss(notice.text)
    notices.value.push(notice)
    if (notice.kind === 'news') setTimeout(() => dismiss(notice.text), NEWS_MILLISECONDS)
  }

  return { notices, show, dismiss, noteAction, clearOutdated }
})

export function showError(text: string): void {
  useNotices().show({ kind: 'error', text })
}

/** Says that something was done, such as a file saved. */
export function announce(text: string): void {
  useNotices().show({ kind: 'news', text })
}

/** Does the work. If it throws, shows why and answers undefined. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    const result = await work()
    useNotices().clearOutdated()
    return result
  } catch (error) {
    const { kind, message } = toProblem(error)
    showError(kind === 'input' ? message : `Something went wrong: ${message}`)
    return undefined
  }
}
