import { defineStore } from 'pinia'
import { ref } from 'vue'
import { CONVERGENCE_VIEWS, type ConvergenceView } from '#core/report/figures/convergence-views'

export const VIEW_CHOICES = Object.entries(CONVERGENCE_VIEWS).map(([value, { label, rule }]) => ({
  value: value as ConvergenceView,
  label,
  help: `Converges at ${rule}`,
}))

/** What the charts show, kept while the user looks at the table or at another screen. */
export const useConvergence = defineStore('convergence', () => {
  const view = ref<ConvergenceView>('raw')
  const withBands = ref(true)
  return { view, withBands }
})
