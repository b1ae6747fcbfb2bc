import { defineStore } from 'pinia'
import { ref } from 'vue'

export type Place = 'data' | 'experiments' | 'results'

/** The tabs of Results. A group of several shows them in a second row. */
export const RESULT_GROUPS = {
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
  const resultTab = ref<ResultTab>('Table')
  /** The export dialog that is open over Results. */
  const exporting = ref<'table' | 'paper' | null>(null)

  function go(to: Place): void {
    place.value = to
  }

  function showResults(id: number | null): void {
    experimentId.value = id
    go('results')
  }

  /** A figure is saved from its own tab, where it can be seen. */
  function startExport(what: 'table' | 'figure' | 'paper'): void {
    go('results')
    if (what === 'figure') resultTab.value = 'Gallery'
    else if (experimentId.value !== null) exporting.value = what
  }

  return { place, experimentId, resultTab, exporting, go, showResults, startExport }
})
