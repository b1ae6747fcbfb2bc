<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ExperimentResults } from '#core/experiment/results/types'
import { experimentReport } from '#core/report/comparison/experiment'
import { figureOfResults } from '#core/report/figures/catalogue'
import OneSelected from '../selection/OneSelected.vue'
import { useSelection } from '../selection/selection-store'
import ComparisonView from './ComparisonView.vue'
import OwnTable from './OwnTable.vue'

const props = defineProps<{ results: ExperimentResults }>()
const selection = useSelection()
const isOfAll = ref(true)
const options = computed(() => ({
  metric: selection.metric,
  ibaAlpha: selection.ibaAlpha,
  averaging: selection.averaging,
  control: selection.control ?? undefined,
  dataset: isOfAll.value ? undefined : selection.datasets.indexOf(selection.dataset),
}))
const report = computed(() => experimentReport(props.results, options.value))
const isRanked = computed(() => selection.datasets.length > 1 && isOfAll.value)
/** Null with too little to rank, which the conclusion explains. */
const figure = computed(() => {
  const { metric, ibaAlpha, averaging } = options.value
  const request = { kind: 'critical-difference', metric, ibaAlpha, averaging }
  return isRanked.value ? figureOfResults(props.results, request).figure : null
})
</script>

<template>
  <div class="tab-options">
    <OneSelected v-model:is-all="isOfAll" of="dataset" all="All, by ranks" />
    <div class="push-right"><OwnTable /></div>
  </div>
  <ComparisonView :report="report" :figure="figure" :name="results.entry.name" />
</template>
