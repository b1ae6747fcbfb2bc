import { defineStore } from 'pinia'
import { ref } from 'vue'
import { useNavigation, type Place, type ResultTab } from '../stores/navigation'

/** The manual's address for each screen, and for each tab of Results. */
export const TOPICS: Record<Exclude<Place, 'results'> | ResultTab, string> = {
  data: 'docs/data.md',
  experiments: 'docs/experiments.md',
  Overview: 'docs/experiments.md#read-the-overview',
  Table: 'docs/experiments.md#read-the-table',
  Tests: 'docs/experiments.md#test-which-method-is-better',
  Robustness: 'docs/checking.md#does-the-winner-depend-on-the-metric',
  Gallery: 'docs/exports.md#kinds-of-figure',
  Convergence: 'docs/experiments.md#see-how-boosting-converges',
  Threshold: 'docs/checking.md#try-another-threshold',
  Diagnostics: 'docs/checking.md#measure-the-effect-of-leakage',
  Model: 'docs/models.md',
}

export const useHelp = defineStore('help', () => {
  const navigation = useNavigation()
  /** Where the manual was opened; null while it is closed. */
  const topic = ref<string | null>(null)

  function show(): void {
    const { place, resultTab } = navigation
    topic.value ??= TOPICS[place === 'results' ? resultTab : place]
  }

  return { topic, show }
})
