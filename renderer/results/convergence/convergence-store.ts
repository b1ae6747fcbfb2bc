import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { CONVERGENCE_VIEWS, type ConvergenceView } from '#core/report/figures/convergence-views'
import { useResults } from '../results-store'

export const VIEW_CHOICES = Object.entries(CONVERGENCE_VIEWS).map(([value, { label, rule }]) => ({
  value: value as ConvergenceView,
  label,
  help: `Converges at ${rule}`,
}))

/** What the charts show, kept while the user looks at the table or at another screen. */
export const useConvergence = defineStore('convergence', () => {
  const store = useResults()
  const view = ref<ConvergenceView>('raw')
  const withBands = ref(true)
  const dataset = ref(0)
  /** The methods whose lines are not drawn. */
  const hidden = shallowRef<number[]>([])

  // Both are positions in one experiment, and must not be drawn against another.
  watch(
    () => store.results?.entry.id,
    () => {
      dataset.value = 0
      hidden.value = []
    },
    { flush: 'sync' },
  )

  return { view, withBands, dataset, hidden }
})
