import { setImmediate } from 'node:timers/promises'

const SLICE_MILLISECONDS = 8

/**
 * For long work in the main process. Await the result between small steps, and commits and the
 * window's calls get through every few milliseconds.
 */
export function timeSlicer(): () => Promise<void> {
  let sliceStart = performance.now()
  return async () => {
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) return
    await setImmediate()
    sliceStart = performance.now()
  }
}
