// Keeps the window's requests few, and a late answer from replacing a newer one.
import { computed, onScopeDispose, shallowRef, watch, type ComputedRef } from 'vue'
import { toOutcome, type Outcome } from '#core/base/errors'

const REST_MILLISECONDS = 30

/**
 * Wraps a request so that only the latest call's answer is used. An earlier call that ends later
 * is dropped, and so is its error.
 */
export function latestOnly<T>(
  request: () => Promise<T>,
  use: (answer: T) => void,
): () => Promise<void> {
  let latest = 0
  return async () => {
    const ticket = ++latest
    try {
      const answer = await request()
      if (ticket === latest) use(answer)
    } catch (error) {
      if (ticket === latest) throw error
    }
  }
}

/**
 * Does `work` when asked, but never twice at once and with a rest after each time. Requests that
 * come meanwhile are served by one more go, so the last is never lost.
 */
export function throttled(work: () => Promise<unknown>, restMilliseconds: number): () => void {
  let busy = false
  let wanted = false

  async function serve(): Promise<void> {
    busy = true
    try {
      while (wanted) {
        wanted = false
        await work()
        await new Promise((resolve) => setTimeout(resolve, restMilliseconds))
      }
    } finally {
      busy = false
    }
  }

  return () => {
    wanted = true
    if (!busy) void serve()
  }
}

/**
 * The answer to the question as it is now, or null while that is awaited or nothing is asked.
 * When only `source` changes, the answer stays until a fresher one comes. One question is out at a
 * time, so that a slider does not queue a task for each step.
 */
export function useQuery<Question, Answer>(
  question: () => Question | null,
  ask: (question: Question) => Promise<Answer>,
  source: () => unknown = () => null,
): ComputedRef<Outcome<Answer> | null> {
  const key = computed(() => JSON.stringify(question()))
  const answered = shallowRef<{ key: string; outcome: Outcome<Answer> } | null>(null)
  let isGone = false

  const load = throttled(async () => {
    const asked = question()
    if (isGone || asked === null) return
    answered.value = { key: key.value, outcome: await toOutcome(() => ask(asked)) }
  }, REST_MILLISECONDS)
  watch(key, () => (answered.value = null))
  watch([key, source], load, { immediate: true })
  onScopeDispose(() => (isGone = true))

  return computed(() => (answered.value?.key === key.value ? answered.value.outcome : null))
}
