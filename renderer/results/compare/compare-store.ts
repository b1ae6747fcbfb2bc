import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { MetricId } from '#core/metrics/catalogue'

/** Choices that outlast the tab. α and the averaging rule are the results table's own. */
export const useCompare = defineStore('compare', () => ({
  metric: ref<MetricId>('gMean'),
  /** By name, so that it never points at another experiment's data set. */
  dataset: ref<string>(),
  control: ref<string>(),
}))
