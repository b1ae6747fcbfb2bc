import { defineStore } from 'pinia'
import { computed, shallowReactive } from 'vue'
import type { RunProgress } from '#core/experiment/results/types'
import { call, listen } from '../bridge'
import { attempt, showError } from './problems'

export function jobsEnded({ jobs }: RunProgress): number {
  return jobs.computed + jobs.reused + jobs.failed
}

export const useRuns = defineStore('runs', () => {
  /** The latest word on each run since the window loaded. It stays when the run ends: see `state`. */
  const progress = shallowReactive(new Map<number, RunProgress>())
  const running = computed(() => [...progress.values()].filter((run) => run.state === 'running'))

  listen('progress', (run) => {
    progress.set(run.experiment, run)
    if (run.error) showError(run.error)
  })
  void attempt(async () => {
    for (const run of await call('experiments.progress')) {
      if (!progress.has(run.experiment)) progress.set(run.experiment, run)
    }
  })

  async function resume(id: number): Promise<void> {
    await attempt(() => call('experiments.resume', { id }))
  }

  async function cancel(id: number): Promise<void> {
    await attempt(() => call('experiments.cancel', { id }))
  }

  return { progress, running, resume, cancel }
})
