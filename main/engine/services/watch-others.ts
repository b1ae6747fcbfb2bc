import type { Store } from '#engine/store/store'

const POLL_MILLISECONDS = 500

/** Tells when another process has committed, or has ended. Answers a way to stop. */
export function watchOthers(store: Store, onChange: () => void): () => void {
  const look = (): string => {
    try {
      return `${store.dataVersion()} ${store.claims.liveCount()}`
    } catch {
      // Reading again, which this change brings about, tells the user what is wrong.
      return 'unreadable'
    }
  }
  let seen = look()
  const timer = setInterval(() => {
    const before = seen
    seen = look()
    if (seen !== before) onChange()
  }, POLL_MILLISECONDS)
  return () => clearInterval(timer)
}
