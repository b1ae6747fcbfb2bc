import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Answer } from '#core/api/calls'
import { toOutcome } from '#core/base/errors'
import { call, plain } from '../bridge'
import { useDatasets } from '../data/datasets'
import { useNavigation } from '../stores/navigation'
import { attempt } from '../stores/problems'
import { useDraft } from './draft'

/** Checks the draft as it changes, and runs it only once that verdict is on the screen. */
export const useLaunch = defineStore('launch', () => {
  const draft = useDraft()
  const datasets = useDatasets()
  const verdict = shallowRef<Answer<'experiments.check'> | null>(null)
  const isChecking = ref(false)
  const isStarting = ref(false)

  // Results under a preset's plain name must be that preset's.
  const name = computed(() =>
    draft.source && draft.hasOtherSettings ? `${draft.preset.name} (edited)` : draft.preset.name,
  )
  const plan = computed(() => plain(draft.planNamed(name.value)))
  const canRun = computed(
    () =>
      verdict.value?.ok === true &&
      !isChecking.value &&
      !isStarting.value &&
      !draft.isOpening &&
      draft.conflicts.length === 0,
  )

  watch(
    [plan, () => datasets.entries],
    async (_, __, onCleanup) => {
      let isStale = false
      onCleanup(() => (isStale = true))
      isChecking.value = true
      const outcome = await toOutcome(() => call('experiments.check', plan.value))
      if (isStale) return
      verdict.value = outcome
      isChecking.value = false
    },
    { immediate: true },
  )

  async function run(): Promise<void> {
    if (!canRun.value) return
    isStarting.value = true
    const started = await attempt(() => call('experiments.start', plan.value))
    isStarting.value = false
    if (started) useNavigation().showResults(started.id)
  }

  return { verdict, canRun, run }
})
