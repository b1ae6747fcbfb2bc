import { defineStore } from 'pinia'
import { ref, shallowReactive } from 'vue'
import {
  DEFAULT_IMPORTANCE_METRIC,
  type PermutationImportance,
} from '#core/analysis/model/importance-types'
import type { MetricId } from '#core/metrics/catalogue'

/** Choices and measurements that outlast the tab. */
export const useModelTab = defineStore('model-tab', () => ({
  /** By name, so that neither points at another experiment's. */
  dataset: ref<string>(),
  method: ref<string>(),
  metric: ref<MetricId>(DEFAULT_IMPORTANCE_METRIC),
  /** By all that was asked, so that none is shown under another choice. */
  measured: shallowReactive(new Map<string, PermutationImportance>()),
}))
