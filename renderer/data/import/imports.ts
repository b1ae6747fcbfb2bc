import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import type { DatasetEntry, ImportRequest } from '#core/api/library-types'
import { toOutcome } from '#core/base/errors'
import type { ReadOptions } from '#core/data/options'
import { call } from '../../bridge'
import { attempt, showError } from '../../stores/problems'
import { useDatasets } from '../datasets'

/** Takes the files that wait for a decision through the import dialog, one at a time. */
export const useImports = defineStore('imports', () => {
  const datasets = useDatasets()
  const current = computed(() => datasets.pending.at(0))
  const others = computed(() => datasets.pending.slice(1))
  const isOpening = ref(false)

  function dequeue(requests: ImportRequest[]): void {
    datasets.pending = datasets.pending.filter((request) => !requests.includes(request))
  }

  /** Shows the dialog for a data set that is already open. */
  async function edit({ id }: DatasetEntry): Promise<void> {
    const request = await attempt(() => call('imports.edit', { id }))
    if (request) datasets.pending = [request, ...datasets.pending]
  }

  async function skip(requests: ImportRequest[]): Promise<void> {
    dequeue(requests)
    for (const { ticket } of requests) await attempt(() => call('imports.discard', { ticket }))
  }

  /** Answers why, if the file cannot be opened. It then stays in the queue. */
  async function confirm(request: ImportRequest, options: ReadOptions): Promise<string | null> {
    isOpening.value = true
    const { ticket } = request
    const outcome = await toOutcome(() => call('imports.confirm', { ticket, options }))
    if (outcome.ok) {
      await datasets.open(async () => ({ opened: [outcome.value], pending: [], failures: [] }))
      dequeue([request])
    }
    isOpening.value = false
    return outcome.ok ? null : outcome.problem.message
  }

  /** Opens files unseen. One that cannot be read gets a message and does not hold up the others. */
  async function openAsDetected(all: ImportRequest[]): Promise<void> {
    // One whose choices no longer fit keeps its turn, or they would be lost unseen.
    const requests = all.filter(({ changes }) => !changes?.misfits.length)
    dequeue(requests)
    await datasets.open(async () => {
      const opened: DatasetEntry[] = []
      for (const { ticket, options } of requests) {
        const outcome = await toOutcome(() => call('imports.confirm', { ticket, options }))
        if (outcome.ok) opened.push(outcome.value)
        else {
          showError(outcome.problem.message)
          await call('imports.discard', { ticket })
        }
      }
      return { opened, pending: [], failures: [] }
    })
  }

  return { current, others, isOpening, edit, skip, confirm, openAsDetected }
})
