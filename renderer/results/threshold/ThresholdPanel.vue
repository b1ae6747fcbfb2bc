<script setup lang="ts">
import { computed } from 'vue'
import { hasTwoClasses, NEEDS_TWO_CLASSES, ONLY_LABELS } from '#core/experiment/lens/lens'
import { cellOf, isDone } from '#core/experiment/results/lookup'
import type { ExperimentResults } from '#core/experiment/results/types'
import { ThresholdReport } from '#core/report/threshold-report'
import { call } from '../../bridge'
import { useQuery } from '../../fetching'
import EmptyState from '../../components/EmptyState.vue'
import { useResults } from '../results-store'
import OneSelected from '../selection/OneSelected.vue'
import { useSelection } from '../selection/selection-store'
import ThresholdSlider from './ThresholdSlider.vue'
import ThresholdView from './ThresholdView.vue'
import { useThreshold } from './threshold-store'

/** As they were run, since the tab sets them beside the explored threshold. */
const { results } = defineProps<{ results: ExperimentResults }>()
const store = useThreshold()
const shared = useResults()

const selection = useSelection()
const dataset = computed(() => selection.cell.dataset)
const method = computed(() => selection.cell.method)
const summary = computed(() => results.datasets[dataset.value].summary)
const cell = computed(() => cellOf(results, dataset.value, method.value))

const whyNot = computed(() => {
  if (!hasTwoClasses(summary.value)) return NEEDS_TWO_CLASSES
  if (isDone(cell.value)) return null
  return `This method ${cell.value.status === 'failed' ? 'failed' : 'has not finished'} on this data set.`
})
const answer = useQuery(
  () =>
    whyNot.value ? null : { id: results.entry.id, dataset: dataset.value, method: method.value },
  (question) => call('exploration.scores', question),
  () => results,
)
const obstacle = computed(() => {
  if (!answer.value) return whyNot.value
  if (!answer.value.ok) return answer.value.problem.message
  return answer.value.value ? null : `Only labels were imported. ${ONLY_LABELS}`
})
const report = computed(() => {
  const scores = answer.value?.ok && answer.value.value
  const swaps = shared.lens.swapPositive === true
  return scores ? new ThresholdReport(results, cell.value, scores, swaps) : null
})
</script>

<template>
  <div class="tab-options">
    <OneSelected of="dataset" />
    <OneSelected of="method" />
    <span class="tag warning push-right">Exploration: chosen on test rows</span>
  </div>
  <EmptyState v-if="obstacle" title="There is no threshold to move" role="status">
    <p>{{ obstacle }}</p>
  </EmptyState>
  <template v-else>
    <ThresholdSlider class="slider" :scored-class="summary.positive" />
    <div class="tab-body" role="region" aria-label="At this threshold" tabindex="0">
      <ThresholdView v-if="report" :report="report" :threshold="store.threshold" />
      <p v-else class="muted">Reading the scores…</p>
    </div>
  </template>
</template>

<style scoped>
.tab-options {
  padding-bottom: 6px;
}
.slider {
  flex: none;
  padding: 0 16px 6px;
}
.tab-body {
  grid-auto-rows: max-content;
}
</style>
