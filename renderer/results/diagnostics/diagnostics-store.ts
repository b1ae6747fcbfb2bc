import { defineStore } from 'pinia'
import { ref, shallowReactive, watch } from 'vue'
import { DEFAULT_EASY_ABOVE, type HardnessReport } from '#core/analysis/diagnostics/hardness'
import type { DrawnMeasure } from '#core/report/diagnostics/hardness-figure'
import type { LeakedRuns } from '#core/analysis/diagnostics/leakage'
import { DEFAULT_TOP } from '#core/analysis/diagnostics/misclassified'
import { useResults } from '../results-store'

export type DiagnosticView = 'leakage' | 'hardness' | 'misclassified'

/** What a view is about, by positions in the whole experiment. */
export interface Subject {
  id: number
  dataset: number
  methods: number[]
}

export const useDiagnostics = defineStore('diagnostics', () => {
  const store = useResults()
  const view = ref<DiagnosticView>('leakage')
  const isOfAllMethods = ref(true)
  const measure = ref<DrawnMeasure>('gradient')
  const easyAbove = ref(DEFAULT_EASY_ABOVE)
  const top = ref(DEFAULT_TOP)
  /** By request. They took training, so they outlast a change of tab, though not of experiment. */
  const leaked = shallowReactive(new Map<string, LeakedRuns>())
  const hardness = shallowReactive(new Map<string, HardnessReport>())

  watch(
    () => store.results?.entry.id,
    () => {
      leaked.clear()
      hardness.clear()
    },
    { flush: 'sync' },
  )

  return { view, isOfAllMethods, measure, easyAbove, top, leaked, hardness }
})
