import { defineStore } from 'pinia'
import { ref } from 'vue'

export type Place = 'data' | 'experiments' | 'results'

/** The tabs of Results. A group of several shows them in a second row. */
export const RESULT_GROUPS = {
  Overview: ['Overview'],
  Table: ['Table'],
  Compare: ['Tests', 'Robustness'],
  Figures: ['Gallery', 'Convergence'],
  Inspect: ['Threshold', 'Diagnostics', 'Model'],
} as const
export type ResultTab = (typeof RESULT_GROUPS)[keyof typeof RESULT_GROUPS][number]

export const useNavigation = defineStore('navigation', () => {
  const place = ref<Place>('data')
  /** The experiment that Results shows; null until one is chosen. */
  const experimentId = ref<number | null>(null)
  const resultTab = ref<ResultTab>('Overview')
  const exportsPaper = ref(false)

  function go(to: Place): void {
    place.value = to
  }

  function showResults(id: number | null): void {
    experimentId.value = id
    go('results')
  }

  function startPaper(): void {
    go('results')
    exportsPaper.value = experimentId.value !== null
  }

  return { place, experimentId, resultTab, exportsPaper, go, showResults, startPaper }
})
